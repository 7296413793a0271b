/* The search, compiled for any processor. */
#include "search/root.h"

const Engine engine_portable = ENGINE;
