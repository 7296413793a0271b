/* How the weights of a neural network are stored, and compiled in, so that the library opens no file. */
#ifndef SHED_WEIGHTS_H
#define SHED_WEIGHTS_H

#include <stdint.h>

/* A file of weights starts with this. The build refuses a file of another version or layout, since its rows would be
 * read as those of other features: see core/embed.cmake. */
typedef struct WeightsHeader {
  char magic[8];
  uint32_t version, layout; /* little-endian */
} WeightsHeader;

#define WEIGHTS_MAGIC "shedwts"

_Static_assert(sizeof(WeightsHeader) == 16, "as the assembler is told below");

/* The assembler copies the file, less its header. A compiler would take seconds over as many bytes. */
#define EMBED_WEIGHTS(Type, name, path)                                                                                \
  _Static_assert(_Alignof(Type) <= 64, "as the assembler is told");                                                    \
  __asm__(".pushsection .rodata\n.balign 64\n" #name ":\n.incbin \"" path "\", 16\n.popsection");                      \
  extern const Type name __attribute__((visibility("hidden")))

#endif
