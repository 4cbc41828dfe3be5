/* The module fewest._native, which _native.pyi describes. It keeps to Python's stable ABI, where
 * there is one. */
#include "answer.h"
#include "batch.h"
#include "fewest/fewest.h"
#include "handle.h"
#include "levels.h"
#include "rules/moves.h"

/* Appends the text, up to its terminator or `size` characters. On failure, the list goes. */
static void append_text(PyObject **list, const char *text, size_t size) {
    if (*list != NULL) {
        append_new(list, PyUnicode_DecodeLatin1(text, (Py_ssize_t)strnlen(text, size), NULL));
    }
}

static PyObject *native_describe(PyObject *module, PyObject *capsule) {
    (void)module;
    const handle *self = NULL;
    if (!to_handle(capsule, &self)) {
        return NULL;
    }
    const puzzle_board *const board = &self->engine.rules->board;
    PyObject *picture = PyList_New(0);
    for (uint32_t row = 0; row < board->height; row++) {
        append_text(&picture, board->picture[row], board->width);
    }
    PyObject *symbols = picture == NULL ? NULL : PyList_New(0);
    for (uint32_t symbol = 0; symbol < board->symbol_count; symbol++) {
        append_text(&symbols, board->symbols[symbol], BOARD_SYMBOL_SIZE);
    }
    return Py_BuildValue("NNINN", picture, symbols, (unsigned)self->engine.position_size,
                         PyBool_FromLong(self->engine.own_goal),
                         PyBool_FromLong(self->engine.guided));
}

/* What the calls about one position are given: a handle, that position and maybe one thing more. */
typedef struct {
    const handle *self;
    uint8_t position[BOARD_MAX_CELLS];
    PyObject *more;
} call;

static bool read_call(PyObject *arguments, call *given) {
    PyObject *position = NULL;
    given->more = Py_None;
    return PyArg_ParseTuple(arguments, "O&O|O", to_handle, &given->self, &position, &given->more) &&
           read_position(given->self, position, given->position);
}

static PyObject *native_parse(PyObject *module, PyObject *arguments) {
    (void)module;
    call given;
    return read_call(arguments, &given) ? as_bytes(given.self, given.position) : NULL;
}

static PyObject *native_format(PyObject *module, PyObject *arguments) {
    (void)module;
    call given;
    return read_call(arguments, &given) ? as_text(given.self, given.position) : NULL;
}

static PyObject *native_moves(PyObject *module, PyObject *arguments) {
    (void)module;
    call given;
    if (!read_call(arguments, &given)) {
        return NULL;
    }
    const puzzle_rules *const rules = given.self->engine.rules;
    uint32_t *const moves = PyMem_Malloc(rules_move_count(rules) * sizeof *moves);
    if (moves == NULL) {
        return PyErr_NoMemory();
    }
    const uint32_t count = rules_distinct_moves(rules, given.position, moves);
    PyObject *names = PyList_New(0);
    for (uint32_t i = 0; i < count; i++) {
        const char *const name = move_name(rules_move(rules, moves[i]));
        append_text(&names, name, strlen(name));
    }
    PyMem_Free(moves);
    return names;
}

static PyObject *native_apply(PyObject *module, PyObject *arguments) {
    (void)module;
    call given;
    const char *name = NULL;
    if (!read_call(arguments, &given) || !PyArg_Parse(given.more, "s", &name)) {
        return NULL;
    }
    uint8_t after[BOARD_MAX_CELLS];
    return rules_apply_named(given.self->engine.rules, name, given.position, after)
               ? as_text(given.self, after)
               : Py_NewRef(Py_None);
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void) {
    static PyMethodDef methods[] = {{"open", native_open, METH_O, NULL},
                                    {"describe", native_describe, METH_O, NULL},
                                    {"start", native_start, METH_O, NULL},
                                    {"cell", native_cell, METH_VARARGS, NULL},
                                    {"wanted", native_wanted, METH_VARARGS, NULL},
                                    {"levels", native_levels, METH_VARARGS, NULL},
                                    {"parse", native_parse, METH_VARARGS, NULL},
                                    {"format", native_format, METH_VARARGS, NULL},
                                    {"moves", native_moves, METH_VARARGS, NULL},
                                    {"apply", native_apply, METH_VARARGS, NULL},
                                    {"distance", native_distance, METH_VARARGS, NULL},
                                    {"solve", native_solve, METH_VARARGS, NULL},
                                    {"rows", native_rows, METH_VARARGS, NULL},
                                    {"distances", native_distances, METH_VARARGS, NULL},
                                    {NULL, NULL, 0, NULL}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "fewest._native",
                                     .m_methods = methods};
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && PyModule_AddStringConstant(module, "VERSION", FEWEST_VERSION) != 0) {
        Py_CLEAR(module);
    }
#ifdef Py_GIL_DISABLED
    /* A handle never changes once it is open, and the module has no other state. */
    if (module != NULL && PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED) != 0) {
        Py_CLEAR(module);
    }
#endif
    return module;
}
