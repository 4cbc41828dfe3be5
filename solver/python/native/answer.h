/* The calls of fewest._native that answer one case. */
#ifndef FEWEST_PYTHON_ANSWER_H
#define FEWEST_PYTHON_ANSWER_H

#include "handle.h"

PyObject *native_distance(PyObject *module, PyObject *arguments);
PyObject *native_solve(PyObject *module, PyObject *arguments);

#endif
