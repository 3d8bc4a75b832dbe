/* The most that one exact count may take. Each method works out its size first. */
#ifndef OUTS_CORE_JOB_SIZE_H
#define OUTS_CORE_JOB_SIZE_H

#include "core/failure.h"

/* A step is one addition of 64-bit words, so that every machine refuses the same jobs. */
typedef struct job_size {
    double steps;
    double bytes;
} job_size;

#define JOB_MOST_STEPS 4e10
#define JOB_MOST_BYTES 1073741824.0

/* A limit if the job is too large; `advice` says what would make it smaller. */
bool job_size_check(job_size size, const char *advice, failure *why);

#endif
