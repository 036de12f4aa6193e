package dev.streamjudge.web;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** The requests that wait for outcomes, by id. */
final class Waiters {
    private record Waiter(String id, CompletableFuture<Lookup> lookup) {}

    private final Map<String, Set<Waiter>> byId = new HashMap<>();
    private int count;
    private boolean ended;

    /** Returns a future that leaves this list when it is completed, by whomever. */
    synchronized CompletableFuture<Lookup> add(String id) {
        if (ended) {
            return CompletableFuture.completedFuture(Lookup.Open.UNKNOWN);
        }
        Waiter waiter = new Waiter(id, new CompletableFuture<>());
        byId.computeIfAbsent(id, unused -> new HashSet<>()).add(waiter);
        count++;
        var unused = waiter.lookup().whenComplete((lookup, failure) -> remove(waiter));
        return waiter.lookup();
    }

    private synchronized void remove(Waiter waiter) {
        count--;
        Set<Waiter> ofId = byId.get(waiter.id());
        if (ofId != null && ofId.remove(waiter) && ofId.isEmpty()) {
            byId.remove(waiter.id());
        }
    }

    synchronized int count() {
        return count;
    }

    synchronized boolean has(String id) {
        return byId.containsKey(id);
    }

    synchronized void wake(String id, Lookup lookup) {
        List.copyOf(byId.getOrDefault(id, Set.of()))
                .forEach(waiter -> waiter.lookup().complete(lookup));
    }

    /** Ends all waits, those to come included, without an outcome. */
    synchronized void end() {
        ended = true;
        List.copyOf(byId.keySet()).forEach(id -> wake(id, Lookup.Open.UNKNOWN));
    }
}
