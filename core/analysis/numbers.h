/* Exponentials and logarithms, good to about five digits. The library does not link libm. */
#ifndef SHED_NUMBERS_H
#define SHED_NUMBERS_H

#include <assert.h>
#include <stdint.h>
#include <string.h>

#define LOG_OF_TWO 0.6931471805599453

enum { DOUBLE_FRACTION_BITS = 52, DOUBLE_EXPONENT_BIAS = 1023 };

static inline double clamped(double value, double least, double most) {
  return value < least ? least : value > most ? most : value;
}

/* A whole power of two, times Taylor's series for what is left. */
static inline double exponential(double x) {
  x = clamped(x, -100, 100);
  int64_t biased = (int64_t)(x * (1 / LOG_OF_TWO) + DOUBLE_EXPONENT_BIAS + 0.5);
  double rest = x - (double)(biased - DOUBLE_EXPONENT_BIAS) * LOG_OF_TWO, power;
  biased <<= DOUBLE_FRACTION_BITS;
  memcpy(&power, &biased, sizeof power);
  return power * (1 + rest * (1 + rest * (1. / 2 + rest * (1. / 6 + rest * (1. / 24 + rest * (1. / 120))))));
}

/* The number's exponent, plus the series of the inverse hyperbolic tangent for its fraction. */
static inline double logarithm(double x) {
  assert(x > 0);
  int64_t bits;
  memcpy(&bits, &x, sizeof bits);
  int64_t exponent = (bits >> DOUBLE_FRACTION_BITS) - DOUBLE_EXPONENT_BIAS;
  bits -= exponent * ((int64_t)1 << DOUBLE_FRACTION_BITS);
  memcpy(&x, &bits, sizeof x);
  double z = (x - 1) / (x + 1), square = z * z;
  return (double)exponent * LOG_OF_TWO + 2 * z * (1 + square * (1. / 3 + square * (1. / 5 + square * (1. / 7))));
}

/* From the logarithm of the odds to the chance, and back. */
static inline double logistic(double odds) { return 1 / (1 + exponential(-odds)); }
static inline double logit(double chance) { return logarithm(chance / (1 - chance)); }

#endif
