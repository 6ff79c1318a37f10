/* Every call that goes beyond libharu's public interface is in haru.c.
 *
 * That interface has no TrimBox, output intent, fixed identifier or form in version 2.3; it keeps
 * every page uncompressed until the file is saved, and then misses a full disk. So these use its
 * object layer, which versions 2.3 and 2.4 both export. Check them against any later one.
 *
 * A failure sticks in the document, and what then gets NULL does nothing: only haru_check() and
 * haru_save() need checking. */
#ifndef OUTPUT_HARU_H
#define OUTPUT_HARU_H

#include <hpdf.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/sink.h"

bool haru_check(HPDF_Doc pdf, Error *error);
void haru_fail(HPDF_Doc pdf, HPDF_STATUS status);
bool haru_save(HPDF_Doc pdf, Sink *sink, Error *error);

/* Objects that others can share. The document owns them. */
HPDF_Dict haru_create_dictionary(HPDF_Doc pdf);
HPDF_Dict haru_create_stream(HPDF_Doc pdf);

/* These make a dictionary inside another. */
HPDF_Dict haru_add_dictionary(HPDF_Dict parent, const char *key);
HPDF_Dict haru_add_output_intent(HPDF_Doc pdf);

HPDF_Dict haru_information(HPDF_Doc pdf);
HPDF_Dict haru_contents(HPDF_Page page);
void haru_set_identifier(HPDF_Doc pdf, const uint8_t *bytes, size_t size);

void haru_set_object(HPDF_Dict dictionary, const char *key, HPDF_Dict object);
void haru_set_name(HPDF_Dict dictionary, const char *key, const char *name);
void haru_set_ascii(HPDF_Dict dictionary, const char *key, const char *text);
void haru_set_bytes(HPDF_Dict dictionary, const char *key, const void *bytes, size_t size);
void haru_set_integer(HPDF_Dict dictionary, const char *key, int32_t number);
void haru_set_true(HPDF_Dict dictionary, const char *key);
void haru_set_numbers(HPDF_Dict dictionary, const char *key, const double *numbers, size_t count);
void haru_set_box(HPDF_Dict dictionary, const char *key, Box box);

/* A draft gathers the content of one stream after another. */
HPDF_Stream haru_draft_create(HPDF_Doc pdf);
void haru_draft_destroy(HPDF_Stream draft);
void haru_draft_write(HPDF_Stream draft, const void *bytes, size_t size);

/* Moves the draft, which is deflated already, into a stream object. */
void haru_draft_move(HPDF_Stream draft, HPDF_Dict stream);

#endif
