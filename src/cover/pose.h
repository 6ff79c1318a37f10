/* Where things stand round the maze on a playful cover: none of them on it, or on another. */
#ifndef COVER_POSE_H
#define COVER_POSE_H

#include "figure/figure.h"

/* Boxes are on the page that the figure was placed for. */
typedef struct {
    uint32_t doors[2]; /* walls of the rim; the start's and the finish's, as are the pictures */
    Box pictures[2];
    Box badge;
    Box bounds; /* of all of it, with the maze */
} Pose;

/* Both pictures stand low down, as on the ground. Of several such poses, this is the one that fills
 * a stage of this shape best. `border` is kept clear round the maze. */
Pose pose_choose(const Figure *figure, const Picture *const pictures[2], double border,
                 Point stage);

#endif
