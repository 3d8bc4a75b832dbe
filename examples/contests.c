/* The two contest answers, through their typed calls.
 *
 *     cc contests.c $(pkg-config --cflags --libs outs) */
#include <inttypes.h>
#include <stdio.h>

#include <outs/outs.h>

int main(void)
{
    const uint32_t damages[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    char *odds = NULL;
    if (outs_hdu5816(3, 5, damages, sizeof damages / sizeof damages[0], &odds) != OUTS_OK) {
        return 1;
    }
    printf("HDU 5816: %s\n", odds);
    outs_free(odds);

    uint32_t ways = 0;
    if (outs_nefu696(501, &ways) != OUTS_OK) {
        return 1;
    }
    printf("NEFU 696: %" PRIu32 "\n", ways);
    return 0;
}
