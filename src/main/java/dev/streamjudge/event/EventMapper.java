package dev.streamjudge.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializerBase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Jackson, set up for events. The public records have no annotations, so that a user's own mapper is not affected. */
final class EventMapper {
    static final ObjectMapper MAPPER = JsonMapper.builder(Json.FACTORY.copy())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .annotationIntrospector(new RequiredUnlessNullable())
            .addMixIn(Details.class, RawMetadata.class)
            .addMixIn(Submission.Program.class, FilesIfAny.class)
            .addModule(new SimpleModule()
                    .addSerializer(OffsetDateTime.class, new IsoTimeWriter())
                    .addDeserializer(OffsetDateTime.class, new IsoTimeReader()))
            .build();

    private EventMapper() {}

    static byte[] write(Object event) {
        return write(MAPPER.writer(), event);
    }

    static byte[] write(ObjectWriter writer, Object event) {
        try {
            return writer.writeValueAsBytes(event);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads any JSON value as its text, since a tree would respell its numbers. */
    static final class AsWritten extends JsonDeserializer<String> {
        @Override
        public String deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return Json.copyValue(in);
        }
    }

    interface RawMetadata {
        @JsonRawValue
        String metadata();
    }

    interface FilesIfAny {
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        Map<String, String> files();
    }

    /** Refuses a record that lacks a component, which would otherwise be read as null or 0. */
    private static final class RequiredUnlessNullable extends JacksonAnnotationIntrospector {
        @Override
        public JsonSetter.Value findSetterInfo(Annotated member) {
            boolean required = member instanceof AnnotatedParameter part
                    && part.getDeclaringClass().isRecord()
                    && !part.getDeclaringClass()
                            .getRecordComponents()[part.getIndex()]
                            .getAnnotatedType()
                            .isAnnotationPresent(Nullable.class);
            return required ? JsonSetter.Value.forValueNulls(Nulls.FAIL) : super.findSetterInfo(member);
        }
    }

    private static final class IsoTimeWriter extends ToStringSerializerBase {
        IsoTimeWriter() {
            super(OffsetDateTime.class);
        }

        @Override
        public String valueToString(Object time) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format((OffsetDateTime) time);
        }
    }

    private static final class IsoTimeReader extends JsonDeserializer<OffsetDateTime> {
        @Override
        public OffsetDateTime deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return OffsetDateTime.parse(in.getText());
        }
    }
}
