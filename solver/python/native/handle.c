#include "handle.h"

#include "format/inspect.h"

static const char HANDLE_NAME[] = "fewest._native.Handle";

static void free_handle(handle *self) {
    PyBuffer_Release(&self->bytes);
    PyMem_Free(self);
}

static void close_capsule(PyObject *capsule) {
    free_handle(PyCapsule_GetPointer(capsule, HANDLE_NAME));
}

int to_handle(PyObject *capsule, const handle **self) {
    *self = PyCapsule_GetPointer(capsule, HANDLE_NAME);
    return *self != NULL;
}

void append_new(PyObject **list, PyObject *item) {
    if (item == NULL || PyList_Append(*list, item) != 0) {
        Py_CLEAR(*list);
    }
    Py_XDECREF(item);
}

bool raise_error(const input_error *error) {
    PyErr_Format(error->cause == CAUSE_MEMORY ? PyExc_MemoryError : PyExc_ValueError, "%s",
                 error->text);
    return false;
}

static bool open_source(handle *self, PyObject *source) {
    input_error error;
    if (PyUnicode_Check(source)) {
        const char *const name = PyUnicode_AsUTF8AndSize(source, NULL);
        return name != NULL &&
               (engine_open_builtin(&self->engine, name, &error) || raise_error(&error));
    }
    if (PyObject_GetBuffer(source, &self->bytes, PyBUF_SIMPLE) != 0) {
        return false;
    }
    if (!engine_open_bytes(&self->engine, self->bytes.buf, (size_t)self->bytes.len, &error)) {
        return raise_error(&error);
    }
    if (table_layout_of(self->engine.table) == LAYOUT_RULES_ONLY) {
        PyErr_SetString(PyExc_ValueError, "it has rules but no distances");
        return false;
    }
    return true;
}

PyObject *native_open(PyObject *module, PyObject *source) {
    (void)module;
    handle *const self = PyMem_Calloc(1, sizeof *self);
    if (self == NULL) {
        return PyErr_NoMemory();
    }
    PyObject *capsule = NULL;
    if (open_source(self, source)) {
        reader_prepare(&self->reader, &self->engine.rules->board);
        capsule = PyCapsule_New(self, HANDLE_NAME, close_capsule);
    }
    if (capsule == NULL) {
        free_handle(self);
    }
    return capsule;
}

/* A value of NumPy's as one of Python's own, and any other as it is. NumPy's booleans are no whole
 * numbers to Python, and nor is its array of one text a text. */
static PyObject *plain_value(PyObject *object) {
    const bool plain = PyLong_Check(object) || PyBytes_Check(object) || PyList_Check(object) ||
                       PyTuple_Check(object) || !PyObject_HasAttrString(object, "tolist");
    return plain ? Py_NewRef(object) : PyObject_CallMethod(object, "tolist", NULL);
}

static bool read_symbol(const handle *self, PyObject *object, Py_ssize_t cell, uint8_t *position) {
    const int symbols = self->engine.rules->board.symbol_count;
    PyObject *const plain = plain_value(object);
    /* A number too large for this type becomes its greatest, with no error. */
    const Py_ssize_t symbol = plain == NULL ? -1 : PyNumber_AsSsize_t(plain, NULL);
    const bool fits = symbol >= 0 && symbol < symbols;
    if (!fits && PyErr_Occurred() == NULL) {
        PyErr_Format(PyExc_ValueError, "cell %zd holds %S; expected 0 to %d", cell, plain,
                     symbols - 1);
    }
    position[cell] = (uint8_t)symbol;
    Py_XDECREF(plain);
    return fits;
}

static bool read_numbers(const handle *self, PyObject *object, uint8_t *position) {
    PyObject *const iterator = PyObject_GetIter(object);
    if (iterator == NULL && PyErr_ExceptionMatches(PyExc_TypeError)) {
        PyErr_Clear();
        PyErr_Format(PyExc_TypeError, "%R is no position; expected text, or a number for each cell",
                     object);
    }
    PyObject *const numbers = iterator == NULL ? NULL : PySequence_Tuple(iterator);
    Py_XDECREF(iterator);
    if (numbers == NULL) {
        return false;
    }
    const Py_ssize_t count = PyTuple_Size(numbers);
    bool read = (size_t)count == self->engine.position_size;
    if (!read) {
        PyErr_Format(PyExc_ValueError, "the count of cells is %zd; expected %zu", count,
                     self->engine.position_size);
    }
    for (Py_ssize_t cell = 0; read && cell < count; cell++) {
        read = read_symbol(self, PyTuple_GetItem(numbers, cell), cell, position);
    }
    Py_DECREF(numbers);
    return read;
}

static bool read_text(const handle *self, PyObject *object, uint8_t *position) {
    Py_ssize_t length = 0;
    const char *const text = PyUnicode_AsUTF8AndSize(object, &length);
    input_error error;
    return text != NULL && (reader_read(&self->reader, text, (size_t)length, position, &error) ||
                            raise_error(&error));
}

static bool is_text(PyObject *object) {
    return PyUnicode_CheckExact(object) || PyUnicode_Check(object);
}

bool read_cells(const handle *self, PyObject *object, uint8_t *position) {
    PyObject *const plain = is_text(object) ? Py_NewRef(object) : plain_value(object);
    const bool read = plain != NULL && (is_text(plain) ? read_text(self, plain, position)
                                                       : read_numbers(self, plain, position));
    Py_XDECREF(plain);
    return read;
}

bool read_position(const handle *self, PyObject *object, uint8_t *position) {
    input_error error;
    return read_cells(self, object, position) &&
           (engine_validate(&self->engine, position, (place){0, 0}, &error) || raise_error(&error));
}

PyObject *as_bytes(const handle *self, const uint8_t *position) {
    return PyBytes_FromStringAndSize((const char *)position,
                                     (Py_ssize_t)self->engine.position_size);
}

PyObject *as_text(const handle *self, const uint8_t *position) {
    char text[BOARD_TEXT_SIZE];
    const size_t length = cells_format(&self->engine.rules->board, position, text);
    return PyUnicode_DecodeLatin1(text, (Py_ssize_t)length, NULL);
}

bool goal_fits(const handle *self, bool given) {
    if (given == self->engine.own_goal) {
        PyErr_SetString(PyExc_TypeError, "expected a goal if and only if the table has none");
        return false;
    }
    return true;
}
