#include "core/parallel.h"

#ifdef OUTS_NO_THREADS

void lock_init(lock *guard)
{
    (void)guard;
}

void lock_clear(lock *guard)
{
    (void)guard;
}

void lock_take(lock *guard)
{
    (void)guard;
}

void lock_release(lock *guard)
{
    (void)guard;
}

uint32_t parallel_cores(void)
{
    return 1;
}

void parallel_run(uint32_t threads, parallel_work *work, void *context)
{
    (void)threads;
    work(context, 0);
}

#else

#include <sched.h>

void lock_init(lock *guard)
{
    pthread_mutex_init(guard, NULL);
}

void lock_clear(lock *guard)
{
    pthread_mutex_destroy(guard);
}

void lock_take(lock *guard)
{
    pthread_mutex_lock(guard);
}

void lock_release(lock *guard)
{
    pthread_mutex_unlock(guard);
}

uint32_t parallel_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (uint32_t)CPU_COUNT(&cores) : 1;
}

typedef struct worker_start {
    pthread_t thread;
    parallel_work *work;
    void *context;
    uint32_t worker;
} worker_start;

static void *run_worker(void *argument)
{
    const worker_start *start = argument;
    start->work(start->context, start->worker);
    return NULL;
}

void parallel_run(uint32_t threads, parallel_work *work, void *context)
{
    worker_start starts[PARALLEL_MOST_THREADS];
    uint32_t running = 1;
    for (; running < threads && running < PARALLEL_MOST_THREADS; running++) {
        worker_start *start = &starts[running];
        *start = (worker_start){.work = work, .context = context, .worker = running};
        if (pthread_create(&start->thread, NULL, run_worker, start) != 0) {
            break;
        }
    }
    work(context, 0);
    for (uint32_t worker = 1; worker < running; worker++) {
        pthread_join(starts[worker].thread, NULL);
    }
}

#endif
