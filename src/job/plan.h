/* Each printing command's planner. */
#ifndef JOB_PLAN_H
#define JOB_PLAN_H

#include "document/document.h"

/* Plans the request's command. The request is the job's own copy, and must outlive the document.
 * One that comes marked pageless is for its mazes alone, so its files are not looked at. */
Document *job_plan(Request *request, Error *error);

#endif
