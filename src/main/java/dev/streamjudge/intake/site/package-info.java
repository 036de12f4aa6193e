/** Recognises the downloads of course sites. */
@NullMarked
package dev.streamjudge.intake.site;

import org.jspecify.annotations.NullMarked;
