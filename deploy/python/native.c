/* shedsolve._native: a request's JSON in, its reply's JSON out, with the interpreter's lock released in between. */
#define PY_SSIZE_T_CLEAN
#define Py_LIMITED_API 0x030B0000
#include <Python.h>

#include "api/questions/prove.h"

#include <stdatomic.h>

static const char SOLVER_CAPSULE[] = "shedsolve.solver";

/* ---- The interpreter's lock ---- */

enum { NS_BETWEEN_SIGNAL_CHECKS = 50 * 1000 * 1000, NS_BETWEEN_CALLS = 25 * 1000 };

/* A thread that finds the lock taken goes to sleep, and waking it takes longer than an easy deal. One that asks deal
 * after deal holds the lock for only microseconds between two, so the others wait that long awake. */
static _Atomic int64_t lock_busy_until_ns;

static PyThreadState *lock_release(void) {
  PyThreadState *thread = PyEval_SaveThread();
  atomic_store(&lock_busy_until_ns, 0);
  return thread;
}

static void lock_take(PyThreadState *thread) {
  int64_t until = atomic_load(&lock_busy_until_ns);
  while (atomic_load(&lock_busy_until_ns) && shed_now_ns() < until) continue;
  atomic_store(&lock_busy_until_ns, shed_now_ns() + NS_BETWEEN_CALLS);
  PyEval_RestoreThread(thread);
}

typedef struct {
  PyThreadState *thread;
  int64_t next_check_ns;
  bool interrupted; /* a signal's handler or `write` has raised an exception */
  PyObject *write;  /* takes the text of a strategy */
} Call;

/* Python runs its signal handlers only while it has the lock. */
static bool call_is_interrupted(void *context) {
  Call *call = context;
  if (call->interrupted || shed_now_ns() < call->next_check_ns) return call->interrupted;
  PyEval_RestoreThread(call->thread);
  call->interrupted = PyErr_CheckSignals() != 0;
  call->thread = PyEval_SaveThread();
  call->next_check_ns = shed_now_ns() + NS_BETWEEN_SIGNAL_CHECKS;
  return call->interrupted;
}

/* ---- Requests ---- */

static bool body_parse(const ApiQuestion *question, Span body, ApiRequest *request, ApiError *error) {
  size_t size = (size_t)(body.end - body.start);
  return size <= API_MAX_BODY ? api_parse(body.start, size, &(ApiParsing){.question = question}, request, error)
                              : api_fail(error, API_request_too_large, NULL, api_number("limit", API_MAX_BODY));
}

/* Takes the lock again, and frees the reply. NULL if the call has raised an exception. */
static PyObject *call_end(const Call *call, Buffer *reply) {
  lock_take(call->thread);
  PyObject *text = NULL;
  if (!call->interrupted)
    text = reply->failed ? PyErr_NoMemory() : PyUnicode_FromStringAndSize(reply->data, (Py_ssize_t)reply->size);
  buffer_free(reply);
  return text;
}

/* Writes the reply or the error. With `nodes` 0 the request's time bounds the work. */
static void reply_make(ShedSolver *solver, const ApiQuestion *question, Span body, uint64_t nodes, Call *call,
                       Buffer *reply) {
  ApiRequest request;
  ApiError error;
  ApiAnswer answer = {0};
  const ShedLimits limits = {.nodes = nodes, .cancelled = call_is_interrupted, .context = call};
  bool good =
      body_parse(question, body, &request, &error) && api_reply(solver, &request, limits, 0, &answer, reply, &error);
  buffer_free(&answer.bytes);
  if (good) return;
  buffer_clear(reply);
  api_write_error(reply, &error, NULL, 0);
}

static PyObject *ask(PyObject *module, PyObject *arguments) {
  (void)module;
  PyObject *capsule = NULL;
  const char *name = NULL, *body = NULL;
  Py_ssize_t size = 0;
  long long nodes = 0;
  if (!PyArg_ParseTuple(arguments, "Oss#L", &capsule, &name, &body, &size, &nodes)) return NULL;
  ShedSolver *solver = PyCapsule_GetPointer(capsule, SOLVER_CAPSULE);
  if (!solver) return NULL;
  const ApiQuestion *question = api_question_named(name);
  if (!question) return PyErr_Format(PyExc_LookupError, "there is no question %s", name);

  Buffer reply = {0};
  Call call = {lock_release(), shed_now_ns() + NS_BETWEEN_SIGNAL_CHECKS, false, NULL};
  reply_make(solver, question, (Span){body, body + size}, (uint64_t)nodes, &call, &reply);
  return call_end(&call, &reply);
}

/* ---- Strategies ---- */

static bool call_write(void *context, const char *text, size_t size) {
  Call *call = context;
  if (call->interrupted) return false;
  PyEval_RestoreThread(call->thread);
  PyObject *result = PyObject_CallFunction(call->write, "s#", text, (Py_ssize_t)size);
  call->interrupted = !result;
  Py_XDECREF(result);
  call->thread = PyEval_SaveThread();
  return !call->interrupted;
}

/* Gives the text to a function, piece by piece. Returns an error's JSON, or {} if the strategy is whole. */
static PyObject *prove(PyObject *module, PyObject *arguments) {
  (void)module;
  PyObject *capsule = NULL, *write = NULL;
  const char *body = NULL;
  Py_ssize_t size = 0, memory = 0;
  long long nodes = 0;
  if (!PyArg_ParseTuple(arguments, "Os#LnO", &capsule, &body, &size, &nodes, &memory, &write)) return NULL;
  ShedSolver *solver = PyCapsule_GetPointer(capsule, SOLVER_CAPSULE);
  if (!solver) return NULL;

  Call call = {lock_release(), shed_now_ns() + NS_BETWEEN_SIGNAL_CHECKS, false, write};
  const ShedLimits limits = {.nodes = (uint64_t)nodes, .cancelled = call_is_interrupted, .context = &call};
  const ShedStrategyOutput output = {call_write, &call, (size_t)memory};
  ApiRequest request;
  ApiError error;
  Buffer reply = {0};
  if (body_parse(&prove_question, (Span){body, body + size}, &request, &error) &&
      api_prove(solver, &request, limits, &output, &(ShedStrategyProgress){0}, &error))
    buffer_add_text(&reply, "{}");
  else
    api_write_error(&reply, &error, NULL, 0);
  return call_end(&call, &reply);
}

/* ---- Solvers ---- */

static void capsule_free(PyObject *capsule) { shed_solver_free(PyCapsule_GetPointer(capsule, SOLVER_CAPSULE)); }

static PyObject *new_solver(PyObject *module, PyObject *bytes) {
  (void)module;
  size_t memory = PyLong_AsSize_t(bytes);
  if (PyErr_Occurred()) return NULL;
  ShedSolver *solver = shed_solver_new(&(ShedOptions){.memory = memory});
  if (!solver) return PyErr_NoMemory();
  PyObject *capsule = PyCapsule_New(solver, SOLVER_CAPSULE, capsule_free);
  if (!capsule) shed_solver_free(solver);
  return capsule;
}

/* ---- The module ---- */

static PyObject *version(PyObject *module, PyObject *nothing) {
  (void)module;
  (void)nothing;
  return PyUnicode_FromString(shed_version());
}

static PyMethodDef methods[] = {{"ask", ask, METH_VARARGS, NULL},
                                {"prove", prove, METH_VARARGS, NULL},
                                {"new_solver", new_solver, METH_O, NULL},
                                {"version", version, METH_NOARGS, NULL},
                                {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "shedsolve._native", .m_methods = methods};

PyMODINIT_FUNC PyInit__native(void); // NOLINT(readability-identifier-naming): Python looks for this name.
PyMODINIT_FUNC PyInit__native(void) { return PyModuleDef_Init(&definition); }
