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

/* Takes Python's lock for a moment, so that a signal's handler can run and raise. */
static bool check_signals(void *context, int32_t proved) {
    PyThreadState **const thread = (PyThreadState **)context;
    (void)proved;
    PyEval_RestoreThread(*thread);
    const bool quiet = PyErr_CheckSignals() == 0;
    *thread = PyEval_SaveThread();
    return quiet;
}

static void raise_gave_up(const input_error *error, int32_t proved) {
    PyObject *const package = PyImport_ImportModule("fewest");
    PyObject *const kind = package == NULL ? NULL : PyObject_GetAttrString(package, "GaveUp");
    PyObject *const arguments = kind == NULL ? NULL : Py_BuildValue("si", error->text, proved);
    if (arguments != NULL) {
        PyErr_SetObject(kind, arguments);
    }
    Py_XDECREF(arguments);
    Py_XDECREF(kind);
    Py_XDECREF(package);
}

/* Other threads run during a search. A lookup is over sooner than they could be let in. */
static bool find(puzzle_engine *engine, const puzzle_case *query, bool for_moves, engine_way *way) {
    input_error error;
    if (!engine->guided) {
        return engine_find(engine, query, for_moves, way, &error) || raise_error(&error);
    }
    PyThreadState *thread = PyEval_SaveThread();
    engine->progress = check_signals;
    engine->progress_context = (void *)&thread;
    const bool found = engine_find(engine, query, for_moves, way, &error);
    engine->progress_context = NULL;
    PyEval_RestoreThread(thread);
    if (found || PyErr_Occurred() != NULL) {
        return found;
    }
    if (error.cause == CAUSE_LIMIT) {
        raise_gave_up(&error, engine->proved);
        return false;
    }
    return raise_error(&error);
}

/* A converter for "O&". None is no limit, as 0 is. */
static int to_max_nodes(PyObject *object, uint64_t *limit) {
    PyObject *const number = object == Py_None ? PyLong_FromLong(0) : PyNumber_Index(object);
    if (number == NULL) {
        return 0;
    }
    *limit = PyLong_AsUnsignedLongLong(number);
    Py_DECREF(number);
    if (PyErr_Occurred() != NULL) {
        PyErr_Clear();
        PyErr_Format(PyExc_ValueError, "max_nodes is %R; expected 0 to 2**64 - 1", object);
        return 0;
    }
    return 1;
}

static PyObject *answer(PyObject *arguments, bool for_moves) {
    const handle *self = NULL;
    PyObject *start = NULL;
    PyObject *goal = NULL;
    Py_ssize_t most = 0;
    uint64_t max_nodes = 0;
    puzzle_case query = {0};
    if (!PyArg_ParseTuple(arguments, "O&OOO&|n", to_handle, &self, &start, &goal, to_max_nodes,
                          &max_nodes, &most) ||
        !read_position(self, start, query.start.cells) || !goal_fits(self, goal != Py_None) ||
        (goal != Py_None && !read_position(self, goal, query.goal.cells))) {
        return NULL;
    }
    puzzle_engine engine = self->engine;
    engine.search_limit = max_nodes;
    engine_way way;
    const bool found = find(&engine, &query, for_moves, &way);
    PyObject *result = NULL;
    if (found && !for_moves) {
        result = PyLong_FromLongLong(way.cost);
    } else if (found) {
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
