package dev.cellwar.presentation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.json.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonDiffTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'a':[1,2]}  | {'a':[1,2]}  | []
            {'a':[1,2]}  | {'a':[1,3]}  | [{'path':['a',1],'value':3}]
            {'a':1}      | {'b':1}      | [{'path':[],'value':{'b':1}}]
            ['Fog']      | [{'x':null}] | [{'path':[0],'value':{'x':null}}]
            [1,2,3,4]    | [1,3,4]      | [{'path':[],'value':[],'at':1,'remove':1}]
            [1,4]        | [1,2,3,4]    | [{'path':[],'value':[2,3],'at':1,'remove':0}]
            [1,2,3]      | [9,3]        | [{'path':[0],'value':9},{'path':[],'value':[],'at':1,'remove':1}]
            [1,1]        | []           | [{'path':[],'value':[],'at':0,'remove':2}]
            """)
    void onlyWhatDiffersIsSent(String before, String after, String changes) {
        assertThat(Json.tree(JsonDiff.between(Json.parse(json(before)), Json.parse(json(after)))))
                .hasToString(json(changes));
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }
}
