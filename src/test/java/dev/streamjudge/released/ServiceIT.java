package dev.streamjudge.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.streamjudge.Cli;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.version.DerivedUse;
import dev.streamjudge.problem.version.TestsVersions;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What users see of one {@code serve}, and of the commands that work with it. */
class ServiceIT {
    private static final String ANSWER =
            "{\"id\":\"%s\",\"problem\":\"%s\",\"input\":\"1\\n\",\"output\":\"2\\n\"%s}\n";

    @TempDir
    static Path folder;

    private static Cli cli;
    private static Serve serve;
    private static Cli.Run grade;

    private static List<ConsumerRecord<String, String>> records;

    @BeforeAll
    static void gradeTheReleasedSubmissions() throws Exception {
        cli = new Cli(folder)
                .with("XDG_DATA_HOME", folder.resolve("share").toString())
                .with("XDG_CACHE_HOME", folder.resolve("cache").toString())
                .with("STREAMJUDGE_PROBLEMS", Pins.FOLDER.resolve("problems").toString());
        serve = Serve.start(cli);
        try (var producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", serve.kafka()), new StringSerializer(), new StringSerializer())) {
            producer.send(new ProducerRecord<>("submissions", "9081", "{\"id\":\"bad\"}"))
                    .get();
        }
        grade = gradeOnServe(
                submissions() + "{\"id\":\"unread\",\"problem\":\"9081\"}\n", "--format=jsonl", "--priority=live");
        // The private topics are soon trimmed.
        records = serve.read("submissions", "work", "results", "verdicts", "rejections");
    }

    @AfterAll
    static void stop() {
        cli.close();
    }

    @Test
    void routesKeepTheirStatusAndFields() throws IOException {
        String program = "{\"id\":\"slow\",\"problem\":\"9081\",\"language\":\"python\",\"source\":\"%s\"}";
        List<String> facts = new ArrayList<>();
        for (String path : List.of(
                "/",
                "/health",
                "/problems",
                "/languages",
                "/verdicts/program?wait=60",
                "/verdicts?id=answer&wait=60",
                "/verdicts/bad?wait=60",
                "/verdicts/unknown",
                "/verdicts?limit=100&unknown=1",
                "/metrics",
                "/unknown")) {
            facts.addAll(exchange("GET", path, ""));
        }
        facts.addAll(exchange("POST", "/submissions", program.formatted("import time; time.sleep(2)")));
        facts.addAll(exchange("GET", "/verdicts/slow", ""));
        facts.addAll(exchange("POST", "/submissions", "{\"id\":\"half\",\"problem\":\"9081\",\"input\":\"\"}"));
        facts.addAll(exchange("POST", "/submissions", "{}", "Content-Encoding", "gzip"));
        facts.addAll(exchange("GET", "/submissions", ""));
        facts.addAll(exchange("GET", "/problems", "", "Origin", "null"));
        // The list's fields depend on what the other tests have submitted, and are those of single verdicts.
        facts.removeIf(fact -> fact.matches("GET /verdicts\\?limit.*\\[]\\.(?!id |verdict ).*"));
        for (JsonNode language : Pins.json(serve.http("GET", "/languages", "").body())) {
            language.get("endings").forEach(ending -> facts.add("language " + language.get("id") + " has " + ending));
        }
        Pins.assertKept("routes.txt", facts);
    }

    @Test
    void metricsKeepTheirNamesTypesAndLabels() throws IOException {
        assertThat(serve.http("GET", "/verdicts/bad?wait=60", "").statusCode()).isEqualTo(422);
        Pins.assertKept(
                "metrics.txt",
                serve.http("GET", "/metrics", "")
                        .body()
                        .lines()
                        .filter(line -> !line.startsWith("# HELP"))
                        .map(line -> line.startsWith("#") ? line : line.substring(0, line.lastIndexOf(' ')))
                        .map(line -> line.replaceAll("\\b(id|le|problem|status|verdict)=\"[^\"]*\"", "$1"))
                        .toList());
    }

    @Test
    void topicsAndApplicationsKeepTheirNamesAndSettings() throws Exception {
        assertThat(cli.run("replay", "--author=nobody", "--apply").status()).isZero();
        List<String> facts = new ArrayList<>();
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", serve.kafka()))) {
            Set<String> names = admin.listTopics().names().get();
            for (TopicDescription topic :
                    admin.describeTopics(names).allTopicNames().get().values()) {
                facts.add("topic " + topic.name() + " has " + topic.partitions().size() + " partitions");
                ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic.name());
                Config config =
                        admin.describeConfigs(List.of(resource)).all().get().get(resource);
                for (String name : List.of("cleanup.policy", "retention.ms", "retention.bytes", "max.message.bytes")) {
                    facts.add("topic " + topic.name() + " has " + name + "="
                            + config.get(name).value());
                }
            }
            admin.listGroups().all().get().forEach(group -> facts.add("group " + group.groupId()));
            admin.listTransactions().all().get().forEach(one -> facts.add("transactional id " + one.transactionalId()));
        }
        for (var record : records) {
            String id = Pins.json(record.value()).get("id").asText();
            if (List.of("program", "bad").contains(id)) {
                facts.add("topic " + record.topic() + " has " + id + " under the key " + record.key());
            }
        }
        Pins.assertKept("topics.txt", facts.stream().sorted().toList());
    }

    /** A changed version would make every stored verdict of the problem stale. */
    @Test
    void everyProblemKeepsItsTestsVersion() throws IOException {
        String answers = Pins.lines("tests-versions.txt").stream()
                .map(fact -> fact.substring(0, fact.indexOf(' ')))
                .distinct()
                .map(problem -> ANSWER.formatted(problem, problem, ",\"author\":\"versions\""))
                .collect(Collectors.joining());
        List<String> facts = new ArrayList<>(versions(gradeOnServe(answers, "--format=jsonl"), 0));
        facts.addAll(versions(cli.run("replay", "--author=versions", "--test-seed=7", "--format=jsonl"), 7));
        facts.addAll(releasedVersionsThatAreCurrent());
        Pins.assertKept("tests-versions.txt", facts.stream().sorted().toList());
    }

    /** The seed is no longer part of the version of fixed tests. What was released with one must not be stale for that. */
    private static List<String> releasedVersionsThatAreCurrent() throws IOException {
        TestsVersions versions = new TestsVersions(7, DerivedUse.DOUBT);
        List<String> released = Pins.lines("tests-versions.txt");
        return new JudgeFactory(Sandbox.bubblewrap(), Languages.builtIn())
                .problemsIn(List.of(Pins.FOLDER.resolve("problems"))).stream()
                        .flatMap(problem -> released.stream()
                                .filter(fact -> fact.startsWith(problem.id() + " with seed 7 "))
                                .filter(fact -> versions.isCurrent(problem.fingerprint(), fact.split("\"", -1)[1])))
                        .toList();
    }

    @Test
    void outputsKeepTheirColumnsInOrder() throws IOException {
        List<String> facts = new ArrayList<>(fields("grade jsonl", grade));
        facts.addAll(fields("replay jsonl", cli.run("replay", "--author=kim", "--format=jsonl")));
        String answer = ANSWER.formatted("column", "9081", ",\"author\":\"lee\"");
        Cli.Run csv = gradeOnServe(answer, "--format=csv", "--gradebook=grades.csv");
        facts.addAll(columns("grade csv", csv.out()));
        facts.addAll(columns("gradebook", Files.readString(folder.resolve("grades.csv"))));
        facts.addAll(columns(
                "replay csv", cli.run("replay", "--author=lee", "--format=csv").out()));
        Pins.assertKept("columns.txt", facts);
        assertThat(csv.status()).as("whatever the verdicts").isZero();
    }

    @Test
    void exitStatusesKeepTheirMeaning() throws IOException {
        assertThat(grade.status()).as("a REJECTED row").isOne();
        assertThat(cli.pipe("x", "solve", "9081").status()).as("invalid input").isOne();
        assertThat(cli.run("grade", "--no-such-option").status()).isEqualTo(2);
        assertThat(cli.run("replay", "--data=missing").status()).isEqualTo(2);
    }

    @Test
    void theDefaultDataFolderStaysWhereItWas() {
        assertThat(folder.resolve("share/streamjudge/format")).hasContent("1");
    }

    @Test
    void theLogVariableShowsKafkasLogs(@TempDir Path own) throws IOException {
        try (Cli logging = new Cli(own).with("STREAMJUDGE_LOG", "info")) {
            assertThat(logging.pipe("", "submit", "-", "--bootstrap-server", serve.kafka())
                            .err())
                    .contains("Kafka version");
        }
    }

    private static String submissions() throws IOException {
        return String.join("\n", Pins.lines("submissions.jsonl")) + "\n";
    }

    private static Cli.Run gradeOnServe(String events, String... options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("grade", "-", "--bootstrap-server", serve.kafka()));
        arguments.addAll(List.of(options));
        return cli.pipe(events, arguments.toArray());
    }

    private static List<String> exchange(String method, String path, String body, String... headers) {
        HttpResponse<String> reply = serve.http(method, path, body, headers);
        String name = method + " " + path + " gives " + reply.statusCode() + " ";
        String type = reply.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", "");
        List<String> facts = new ArrayList<>(List.of(name + type));
        reply.headers().firstValue("ETag").ifPresent(tag -> facts.add(name + "with an ETag"));
        if (type.equals("application/json")) {
            JsonNode json = Pins.json(reply.body());
            facts.addAll(Pins.fieldTypes(name + "$", json));
            for (String code : List.of("reason", "status")) {
                if (json.has(code)) {
                    facts.add(name + code + " " + json.get(code));
                }
            }
        }
        return facts;
    }

    private static List<String> versions(Cli.Run run, int seed) {
        return run.rows().stream()
                .map(row -> row.get("id").asText() + " with seed " + seed + " is " + row.get("testsVersion"))
                .toList();
    }

    private static List<String> fields(String output, Cli.Run run) {
        return run.rows().stream()
                .flatMap(
                        row -> Pins.fieldTypes(output + " " + row.get("verdict").asText() + " $", row).stream())
                .toList();
    }

    private static List<String> columns(String output, String csv) {
        List<String> facts = new ArrayList<>();
        for (String column : csv.lines().findFirst().orElse("").split(",", -1)) {
            facts.add(output + " column " + (facts.size() + 1) + " is " + column.replace("\uFEFF", "<BOM>"));
        }
        return facts;
    }
}
