package dev.streamjudge;

import dev.streamjudge.broker.EmbeddedBroker;
import dev.streamjudge.broker.TemporaryFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Collectors;
import org.apache.kafka.common.Endpoint;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.server.authorizer.AclCreateResult;
import org.apache.kafka.server.authorizer.AclDeleteResult;
import org.apache.kafka.server.authorizer.Action;
import org.apache.kafka.server.authorizer.AuthorizableRequestContext;
import org.apache.kafka.server.authorizer.AuthorizationResult;
import org.apache.kafka.server.authorizer.Authorizer;
import org.apache.kafka.server.authorizer.AuthorizerServerInfo;
import org.apache.kafka.server.policy.CreateTopicPolicy;

/** A real broker that acts like a hosted one. It limits the settings of new topics, and hides those of some. */
public final class StrictBroker {
    /** Nobody may describe the settings of a topic with this in its name. */
    public static final String HIDDEN = "hidden-";

    private static final TemporaryFolder FOLDER;
    private static final EmbeddedBroker BROKER;

    static {
        try {
            FOLDER = new TemporaryFolder();
            BROKER = EmbeddedBroker.start(
                    FOLDER.path(),
                    0,
                    Map.of(
                            "create.topic.policy.class.name", Policy.class.getName(),
                            "authorizer.class.name", Hider.class.getName()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private StrictBroker() {}

    public static String address() {
        return BROKER.bootstrapServer();
    }

    public static final class Policy implements CreateTopicPolicy {
        @Override
        public void validate(RequestMetadata request) {
            if (!request.topic().startsWith("__")
                    && (request.configs().containsKey("min.insync.replicas")
                            || Integer.parseInt(request.configs().getOrDefault("max.message.bytes", "0")) > 8 << 20)) {
                throw new PolicyViolationException("not on this plan");
            }
        }

        @Override
        public void configure(Map<String, ?> settings) {}

        @Override
        public void close() {}
    }

    public static final class Hider implements Authorizer {
        @Override
        public List<AuthorizationResult> authorize(AuthorizableRequestContext request, List<Action> actions) {
            return actions.stream()
                    .map(action -> action.operation() == AclOperation.DESCRIBE_CONFIGS
                                    && action.resourcePattern().name().contains(HIDDEN)
                            ? AuthorizationResult.DENIED
                            : AuthorizationResult.ALLOWED)
                    .toList();
        }

        @Override
        public Map<Endpoint, CompletionStage<Void>> start(AuthorizerServerInfo server) {
            CompletionStage<Void> ready = CompletableFuture.completedFuture(null);
            return server.endpoints().stream().collect(Collectors.toMap(endpoint -> endpoint, endpoint -> ready));
        }

        @Override
        public List<CompletionStage<AclCreateResult>> createAcls(
                AuthorizableRequestContext request, List<AclBinding> acls) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<CompletionStage<AclDeleteResult>> deleteAcls(
                AuthorizableRequestContext request, List<AclBindingFilter> filters) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<AclBinding> acls(AclBindingFilter filter) {
            return List.of();
        }

        @Override
        public void configure(Map<String, ?> settings) {}

        @Override
        public void close() {}
    }
}
