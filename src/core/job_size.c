#include "core/job_size.h"

bool job_size_check(job_size size, const char *advice, failure *why)
{
    if (size.bytes > JOB_MOST_BYTES) {
        return fail_limit(why, "the exact answer needs more memory than the limit of 1 GiB; %s",
                          advice);
    }
    return size.steps <= JOB_MOST_STEPS ||
           fail_limit(why,
                      "the exact answer needs more than the limit of 4 x 10^10 steps (about half "
                      "a minute); %s",
                      advice);
}
