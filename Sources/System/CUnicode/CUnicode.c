#include "CUnicode.h"

#include <string.h>
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/uscript.h>

static bool find_segments(UBreakIteratorType type, const char *locale, const uint16_t *text, int32_t length,
                          bool *starts) {
  UErrorCode status = U_ZERO_ERROR;
  UBreakIterator *iterator = ubrk_open(type, locale, text, length, &status);
  if (U_FAILURE(status)) return false;
  int32_t start = ubrk_first(iterator);
  for (int32_t end; (end = ubrk_next(iterator)) != UBRK_DONE; start = end) {
    starts[start] = type != UBRK_WORD || ubrk_getRuleStatus(iterator) >= UBRK_WORD_NONE_LIMIT;
  }
  ubrk_close(iterator);
  return true;
}

bool kinetype_find_graphemes(const char *locale, const uint16_t *text, int32_t length, bool *starts) {
  return find_segments(UBRK_CHARACTER, locale, text, length, starts);
}

bool kinetype_find_line_breaks(const char *locale, const uint16_t *text, int32_t length, bool *starts) {
  return find_segments(UBRK_LINE, locale, text, length, starts);
}

bool kinetype_find_words(const char *locale, const uint16_t *text, int32_t length, bool *starts) {
  return find_segments(UBRK_WORD, locale, text, length, starts);
}

int32_t kinetype_find_bidi_levels(const uint16_t *text, int32_t length, int32_t base_level, uint8_t *levels) {
  UBiDi *bidi = ubidi_open();
  if (!bidi) return -1;
  UErrorCode status = U_ZERO_ERROR;
  ubidi_setPara(bidi, text, length, base_level < 0 ? UBIDI_DEFAULT_LTR : (UBiDiLevel)base_level, NULL, &status);
  const UBiDiLevel *found = ubidi_getLevels(bidi, &status);
  int32_t paragraph_level = -1;
  if (U_SUCCESS(status)) {
    memcpy(levels, found, (size_t)length);
    paragraph_level = ubidi_getParaLevel(bidi);
  }
  ubidi_close(bidi);
  return paragraph_level;
}

uint32_t kinetype_script_tag(uint32_t scalar) {
  UErrorCode status = U_ZERO_ERROR;
  UScriptCode script = uscript_getScript((UChar32)scalar, &status);
  if (U_FAILURE(status) || script == USCRIPT_COMMON || script == USCRIPT_INHERITED || script == USCRIPT_UNKNOWN) {
    return 0;
  }
  // OpenType has one script for both kana, so a change between them need not interrupt shaping.
  const char *name = uscript_getShortName(script == USCRIPT_HIRAGANA ? USCRIPT_KATAKANA : script);
  if (!name || strlen(name) != 4) return 0;
  return (uint32_t)name[0] << 24 | (uint32_t)name[1] << 16 | (uint32_t)name[2] << 8 | (uint32_t)name[3];
}

static bool joins(uint32_t scalar, UJoiningType one_sided) {
  int32_t type = u_getIntPropertyValue((UChar32)scalar, UCHAR_JOINING_TYPE);
  return type == U_JT_DUAL_JOINING || type == U_JT_JOIN_CAUSING || type == (int32_t)one_sided;
}

bool kinetype_joins_next(uint32_t scalar) { return joins(scalar, U_JT_LEFT_JOINING); }

bool kinetype_joins_previous(uint32_t scalar) { return joins(scalar, U_JT_RIGHT_JOINING); }

void kinetype_decode(const char *encoding, const uint16_t *codes, int32_t count, uint32_t *scalars) {
  UErrorCode status = U_ZERO_ERROR;
  UConverter *converter = ucnv_open(encoding, &status);
  if (U_FAILURE(status)) return;
  // By default a code that means nothing is no error, and gives U+FFFD or U+001A.
  ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
  for (int32_t i = 0; i < count; i++) {
    const char bytes[2] = {(char)(codes[i] >> 8), (char)codes[i]};
    const char *next = codes[i] > 0xFF ? bytes : bytes + 1;
    status = U_ZERO_ERROR;
    ucnv_reset(converter);
    UChar32 scalar = ucnv_getNextUChar(converter, &next, bytes + 2, &status);
    if (U_SUCCESS(status) && next == bytes + 2) scalars[i] = (uint32_t)scalar;
  }
  ucnv_close(converter);
}
