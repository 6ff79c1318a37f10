/* Paths, the pens that follow them, and how far their ink reaches. */
#ifndef PAGE_PATH_H
#define PAGE_PATH_H

#include <stddef.h>

#include "base/color.h"
#include "base/transform.h"

typedef enum { STEP_MOVE, STEP_LINE, STEP_CURVE, STEP_CLOSE } StepKind;

/* A curve takes three steps, all STEP_CURVE: two control points, then its end. */
typedef struct {
    float x, y;
    uint8_t kind;
} Step;

typedef struct {
    const Step *steps;
    size_t count;
} Path;

/* Lengths along the line. Each dash has the pen's ends, so a round pen with no `on` makes dots. */
typedef struct {
    double on, off; /* a line with no `off` is solid */
    double offset;  /* how far into the pattern the line starts */
} Dash;

typedef struct {
    Color color;
    double width;
    bool sharp; /* square ends and mitred corners, where the default is round */
    bool butt;  /* the ends stop where the path does */
    Dash dash;
} Pen;

/* A sharper corner than this is cut off, in PDF and Cairo alike. */
enum { MITRE_LIMIT = 10 };

/* The box round the path's ink once it is transformed, with dashes taken as solid. A pen of no
 * width gives that of a fill. The box is empty if the path goes nowhere. */
Box path_bounds(Path path, Pen pen, Transform transform);

void steps_transform(Step *steps, size_t count, Transform transform);

#endif
