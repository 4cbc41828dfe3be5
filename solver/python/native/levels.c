#include "levels.h"

#include "format/pack.h"

static PyObject *list_bounds(const pack_header *pack) {
    PyObject *bounds = PyList_New(0);
    for (uint32_t level = 0; bounds != NULL && level <= pack_levels(pack); level++) {
        append_new(&bounds, PyLong_FromUnsignedLong(pack_bound(pack, level)));
    }
    return bounds;
}

PyObject *native_levels(PyObject *module, PyObject *arguments) {
    (void)module;
    Py_buffer pack;
    if (!PyArg_ParseTuple(arguments, "y*", &pack)) {
        return NULL;
    }
    const char *const refusal = pack_refusal(pack.buf, (size_t)pack.len);
    PyObject *const bounds =
        refusal == NULL ? list_bounds(pack.buf) : PyErr_Format(PyExc_ValueError, "%s", refusal);
    PyBuffer_Release(&pack);
    return bounds;
}

PyObject *native_start(PyObject *module, PyObject *capsule) {
    (void)module;
    const handle *self = NULL;
    uint8_t start[BOARD_MAX_CELLS];
    if (!to_handle(capsule, &self)) {
        return NULL;
    }
    return fewest_table_start(self->engine.table, start) == 0 ? as_text(self, start)
                                                              : Py_NewRef(Py_None);
}

PyObject *native_cell(PyObject *module, PyObject *arguments) {
    (void)module;
    const handle *self = NULL;
    int x = 0;
    int y = 0;
    return PyArg_ParseTuple(arguments, "O&ii", to_handle, &self, &x, &y)
               ? PyLong_FromLong(fewest_table_cell_at(self->engine.table, x, y))
               : NULL;
}

PyObject *native_wanted(PyObject *module, PyObject *arguments) {
    (void)module;
    const handle *self = NULL;
    int cell = 0;
    return PyArg_ParseTuple(arguments, "O&i", to_handle, &self, &cell)
               ? PyLong_FromLong(fewest_table_goal_at(self->engine.table, cell))
               : NULL;
}
