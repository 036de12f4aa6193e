package dev.streamjudge.problem.code;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks the classes that work out a built-in problem's answers. {@code bin/mutate} plants its faults in those. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface Solver {}
