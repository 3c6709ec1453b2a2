package dev.tactus.scenarios.formats.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({"0, tick, 0 ticks", "1, tick, 1 tick", "1, entity, 1 entity", "21, entity, 21 entities"})
    void onlyACountOfOneIsSingular(long count, String noun, String text) {
        assertThat(Numbers.count(count, noun)).isEqualTo(text);
    }
}
