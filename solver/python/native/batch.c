#include "batch.h"

enum { PART_CASES = 2048 };

PyObject *native_rows(PyObject *module, PyObject *arguments) {
    (void)module;
    const handle *self = NULL;
    PyObject *list = NULL;
    Py_ssize_t first = 0;
    Py_ssize_t end = 0;
    if (!PyArg_ParseTuple(arguments, "O&O!nn", to_handle, &self, &PyList_Type, &list, &first,
                          &end)) {
        return NULL;
    }
    if (first < 0 || end < first || end > PyList_Size(list)) {
        return PyErr_Format(PyExc_IndexError, "the list has no items %zd to %zd", first, end);
    }
    const Py_ssize_t cells = (Py_ssize_t)self->engine.position_size;
    PyObject *rows = PyBytes_FromStringAndSize(NULL, (end - first) * cells);
    uint8_t *row = rows == NULL ? NULL : (uint8_t *)PyBytes_AsString(rows);
    for (Py_ssize_t i = first; rows != NULL && i < end; i++, row += cells) {
        /* A borrowed reference would not outlast another thread's change to the list. */
        PyObject *const item = PySequence_GetItem(list, i);
        const bool read = item != NULL && read_cells(self, item, row);
        Py_XDECREF(item);
        if (read) {
            continue;
        }
        if (PyErr_ExceptionMatches(PyExc_ValueError) || PyErr_ExceptionMatches(PyExc_TypeError)) {
            PyErr_Clear();
            memset(row, UINT8_MAX, (size_t)cells);
        } else {
            Py_CLEAR(rows);
        }
    }
    return rows;
}

/* Returns the index of the first pair that the lookup refuses, or -1. */
static Py_ssize_t look_up(const puzzle_engine *engine, const uint8_t *starts, const uint8_t *goals,
                          int16_t *distances, size_t count) {
    const size_t cells = engine->position_size;
    int64_t found[PART_CASES];
    for (size_t done = 0; done < count; done += PART_CASES) {
        const size_t now = count - done < PART_CASES ? count - done : PART_CASES;
        engine->look_up(engine, starts + done * cells, goals == NULL ? NULL : goals + done * cells,
                        cells, found, now);
        for (size_t i = 0; i < now; i++) {
            if (found[i] < FEWEST_UNREACHABLE) {
                return (Py_ssize_t)(done + i);
            }
            distances[done + i] = (int16_t)found[i];
        }
    }
    return -1;
}

PyObject *native_distances(PyObject *module, PyObject *arguments) {
    (void)module;
    const handle *self = NULL;
    Py_buffer starts;
    Py_buffer goals;
    Py_buffer out;
    if (!PyArg_ParseTuple(arguments, "O&y*z*w*", to_handle, &self, &starts, &goals, &out)) {
        return NULL;
    }
    const Py_ssize_t count = out.len / (Py_ssize_t)sizeof(int16_t);
    const Py_ssize_t size = count * (Py_ssize_t)self->engine.position_size;
    PyObject *result = NULL;
    if (starts.len != size || (goals.buf != NULL && goals.len != size)) {
        PyErr_SetString(PyExc_ValueError, "expected a start and a goal for each distance");
    } else if (goal_fits(self, goals.buf != NULL)) {
        PyThreadState *const thread = PyEval_SaveThread();
        const Py_ssize_t refused =
            look_up(&self->engine, starts.buf, goals.buf, out.buf, (size_t)count);
        PyEval_RestoreThread(thread);
        result = PyLong_FromSsize_t(refused);
    }
    PyBuffer_Release(&starts);
    PyBuffer_Release(&goals);
    PyBuffer_Release(&out);
    return result;
}
