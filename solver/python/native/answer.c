#include "answer.h"

#include "engine/solutions.h"

/* The names of up to `most` moves, each with where it leads. */
static PyObject *list_steps(const handle *self, solution_walk *walk, Py_ssize_t most) {
    PyObject *steps = PyList_New(0);
    for (input_error error; steps != NULL && walk->left.moves > 0 && most > 0; most--) {
        PyObject *const step =
            walk_step(walk, &error) || raise_error(&error)
                ? Py_BuildValue("sN", fewest_table_move_name(self->engine.table, walk->made.number),
                                as_bytes(self, walk->made.after.cells))
                : NULL;
        append_new(&steps, step);
    }
    return steps;
}

static PyObject *answer(PyObject *arguments, bool for_moves) {
    const handle *self = NULL;
    PyObject *start = NULL;
    PyObject *goal = NULL;
    Py_ssize_t most = 0;
    puzzle_case query = {0};
    if (!PyArg_ParseTuple(arguments, "O&OO|n", to_handle, &self, &start, &goal, &most) ||
        !read_position(self, start, query.start.cells) || !goal_fits(self, goal != Py_None) ||
        (goal != Py_None && !read_position(self, goal, query.goal.cells))) {
        return NULL;
    }
    puzzle_engine engine = self->engine;
    engine_way way;
    input_error error;
    PyObject *result = NULL;
    if (!engine_find(&engine, &query, for_moves, &way, &error)) {
        (void)raise_error(&error);
    } else if (!for_moves) {
        result = PyLong_FromLongLong(way.cost);
    } else {
        solution_walk walk;
        walk_begin(&walk, &engine, &query, way);
        result = way.moves < 0 ? Py_NewRef(Py_None) : list_steps(self, &walk, most);
    }
    engine_release(&engine);
    return result;
}

PyObject *native_distance(PyObject *module, PyObject *arguments) {
    (void)module;
    return answer(arguments, false);
}

PyObject *native_solve(PyObject *module, PyObject *arguments) {
    (void)module;
    return answer(arguments, true);
}
