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

static bool copy_cells(const handle *self, const uint8_t *cells, size_t count, uint8_t *position) {
    const int symbols = self->engine.rules->board.symbol_count;
    if (count != self->engine.position_size) {
        PyErr_Format(PyExc_ValueError, "the count of cells is %zu; expected %zu", count,
                     self->engine.position_size);
        return false;
    }
    for (size_t cell = 0; cell < count; cell++) {
        if (cells[cell] >= symbols) {
            PyErr_Format(PyExc_ValueError, "cell %zu holds %d; expected 0 to %d", cell, cells[cell],
                         symbols - 1);
            return false;
        }
        position[cell] = cells[cell];
    }
    return true;
}

static bool read_numbers(const handle *self, PyObject *object, uint8_t *position) {
    /* Through an iterator, since bytes() of an array of wide numbers would be its memory. */
    PyObject *const numbers = PyObject_GetIter(object);
    if (numbers == NULL && PyErr_ExceptionMatches(PyExc_TypeError)) {
        PyErr_Clear();
        PyErr_Format(PyExc_TypeError, "%R is no position; expected text, or a number for each cell",
                     object);
    }
    PyObject *const bytes = numbers == NULL ? NULL : PyBytes_FromObject(numbers);
    Py_XDECREF(numbers);
    if (bytes == NULL) {
        return false;
    }
    const bool read = copy_cells(self, (const uint8_t *)PyBytes_AsString(bytes),
                                 (size_t)PyBytes_Size(bytes), position);
    Py_DECREF(bytes);
    return read;
}

bool read_cells(const handle *self, PyObject *object, uint8_t *position) {
    if (!PyUnicode_CheckExact(object) && !PyUnicode_Check(object)) {
        return read_numbers(self, object, position);
    }
    Py_ssize_t length = 0;
    const char *const text = PyUnicode_AsUTF8AndSize(object, &length);
    input_error error;
    return text != NULL && (reader_read(&self->reader, text, (size_t)length, position, &error) ||
                            raise_error(&error));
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

bool goal_fits(const handle *self, bool given) {
    if (given == self->engine.own_goal) {
        PyErr_SetString(PyExc_TypeError, "expected a goal if and only if the table has none");
        return false;
    }
    return true;
}
