/* Writes a run's files, several at once; spare threads draw a file's pages ahead of its writer.
 * Each file is the same bytes whoever does the work. */
#ifndef JOB_WRITER_POOL_H
#define JOB_WRITER_POOL_H

#include "job/target.h"

/* Opens each target that has no sink yet. A few files, such as sheets and their key, are put in
 * place together at the end; in a run of many, each as soon as it is whole. A sink that the
 * caller gave is only flushed. The typesetter is for this thread. */
bool writer_pool_run(const Document *document, Target *targets, size_t count,
                     Typesetter *typesetter, Error *error);

#endif
