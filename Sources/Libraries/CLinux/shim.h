// The Linux calls that Swift's Glibc module leaves out.
#include <stddef.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

// glibc declares these only under _GNU_SOURCE, which a module cannot set for itself.
int wcwidth(wchar_t character);
void *memmem(const void *haystack, size_t length, const void *needle, size_t needle_length);
int accept4(int socket, struct sockaddr *address, socklen_t *length, int flags);

// Fills `mask` with a bit for each core that this process may run on, and returns its bytes.
static inline long allowed_cores(void *mask, size_t capacity) {
  return syscall(SYS_sched_getaffinity, 0, capacity, mask);
}

// Swift has no way to ask for this.
static inline void prefetch_for_writing(const void *start, long offset) {
  __builtin_prefetch((const char *)start + offset, 1);
}
