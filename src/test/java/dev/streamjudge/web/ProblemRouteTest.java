package dev.streamjudge.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ProblemRouteTest {
    @AutoClose
    private final TestSite site = new TestSite();

    @Test
    void givesAProblemsPage() {
        assertThat(site.get("/problems/boj%2D2138").text()).isEqualTo("""
                {"id":"boj-2138","title":"Bulbs and switches","timeMs":2000,"memoryMb":128,"interactive":false,\
                "scored":false,"statement":{"text":"","format":"text"},\
                "examples":[{"input":"3\\n000\\n010\\n","output":"output of boj-2138\\n"}],\
                "examplesPending":false,"customInput":true}
                """);
    }

    @Test
    void refusesAnUnknownProblemAnotherMethodAndARequestWithoutTheToken() {
        TestSite.Answer unknown = site.get("/problems/boj-1");
        assertThat(unknown.status()).isEqualTo(404);
        assertThat(unknown.field("reason")).isEqualTo("unknown-problem");
        assertThat(site.send(site.request("/problems/boj-2138").POST(BodyPublishers.noBody()))
                        .join()
                        .status())
                .isEqualTo(405);
        try (TestSite locked = new TestSite(TestSite.TOKEN, 10, 10)) {
            assertThat(locked.get("/problems/boj-2138").status()).isEqualTo(401);
        }
    }

    @Test
    void servesOnlyTheListedFilesOfALibrary() {
        assertThat(site.get("/assets/lib/fonts/KaTeX_Main-Regular.woff2").header("Content-Type"))
                .isEqualTo("font/woff2");
        assertThat(site.get("/assets/lib/package.json").status()).isEqualTo(404);
    }
}
