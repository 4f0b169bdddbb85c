// Preloaded into a server, it adds $CLOCK_SHIFT seconds to the time of day.
#include <stdlib.h>
#include <time.h>

time_t time(time_t *result) {
  struct timespec real;
  clock_gettime(CLOCK_REALTIME, &real);
  time_t shifted = real.tv_sec + atol(getenv("CLOCK_SHIFT"));
  if (result) *result = shifted;
  return shifted;
}
