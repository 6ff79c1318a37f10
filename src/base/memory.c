#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

/* Only advice, and only on the huge pages that lie wholly inside, so that none is wasted. */
static void *prefer_huge_pages(char *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 << 20 };
    const size_t before = -(uintptr_t)memory % HUGE_PAGE;
    if (memory && size >= before + HUGE_PAGE)
        madvise(memory + before, (size - before) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
    (void)size;
#endif
    return memory;
}

void *memory_reserve(size_t count, size_t size)
{
    return prefer_huge_pages(malloc(count * size), count * size);
}

void *memory_reserve_zeros(size_t count, size_t size)
{
    return prefer_huge_pages(calloc(count, size), count * size);
}
