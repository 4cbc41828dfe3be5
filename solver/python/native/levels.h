/* The calls of fewest._native that open a pack and draw a level. */
#ifndef FEWEST_PYTHON_LEVELS_H
#define FEWEST_PYTHON_LEVELS_H

#include "handle.h"

PyObject *native_levels(PyObject *module, PyObject *arguments);
PyObject *native_start(PyObject *module, PyObject *capsule);
PyObject *native_cell(PyObject *module, PyObject *arguments);
PyObject *native_wanted(PyObject *module, PyObject *arguments);

#endif
