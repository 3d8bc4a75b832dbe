/* Threads and locks. With OUTS_NO_THREADS, as in WebAssembly, the same calls use one thread. */
#ifndef OUTS_CORE_PARALLEL_H
#define OUTS_CORE_PARALLEL_H

#include <stdint.h>

#ifdef OUTS_NO_THREADS
typedef char lock;
enum { PARALLEL_MOST_THREADS = 1 };
#else
#include <pthread.h>
typedef pthread_mutex_t lock;
enum { PARALLEL_MOST_THREADS = 256 };
#endif

void lock_init(lock *guard);
void lock_clear(lock *guard);
void lock_take(lock *guard);
void lock_release(lock *guard);

/* The cores that this process may use. */
uint32_t parallel_cores(void);

typedef void parallel_work(void *context, uint32_t worker);

/* Runs `work` on up to `threads` threads and waits for all; worker 0 is the calling thread. A
 * thread that can't start is skipped, so workers must take tasks from a common pool. */
void parallel_run(uint32_t threads, parallel_work *work, void *context);

#endif
