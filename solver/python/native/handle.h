/* An open puzzle as a Python object, and positions read from Python's objects. A call that returns
 * false, 0 or NULL has set an exception. */
#ifndef FEWEST_PYTHON_HANDLE_H
#define FEWEST_PYTHON_HANDLE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "engine/engine.h"
#include "reader.h"

typedef struct {
    puzzle_engine engine;
    position_reader reader;
    Py_buffer bytes; /* of a table file; holding them keeps them mapped */
} handle;

/* A capsule of a new handle. */
PyObject *native_open(PyObject *module, PyObject *source);

/* A converter for "O&". */
int to_handle(PyObject *capsule, const handle **self);

/* Reads text, or a number for each cell. Only the second asks whether the puzzle has it. */
bool read_cells(const handle *self, PyObject *object, uint8_t *position);
bool read_position(const handle *self, PyObject *object, uint8_t *position);

PyObject *as_bytes(const handle *self, const uint8_t *position);
PyObject *as_text(const handle *self, const uint8_t *position);

/* Gives the list a new reference, which may be NULL. On failure, the list goes. */
void append_new(PyObject **list, PyObject *item);

/* Raises the error as a ValueError, or a MemoryError. Returns false. */
bool raise_error(const input_error *error);

/* Whether a goal is given just where the table has none. The built-in lookups rely on it. */
bool goal_fits(const handle *self, bool given);

#endif
