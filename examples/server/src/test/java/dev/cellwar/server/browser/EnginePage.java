package dev.cellwar.server.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.cellwar.core.json.Json;
import java.util.Base64;
import java.util.List;

/** The client's page, under its own policy, with the engine loaded in it. */
record EnginePage(Page page) {
    static EnginePage open(Visitor visitor) {
        Page page = visitor.open("/").page;
        page.evaluate("""
                async () => {
                  window.engine = await (await import("/engine/cellwar.js")).loadEngine();
                  window.bytes = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
                  window.base64 = (file) => btoa(Array.from(file, (each) => String.fromCharCode(each)).join(""));
                  window.failure = (work) => work.then(() => "none", (e) => `${e.code ?? e.name}: ${e.message}`);
                }""");
        return new EnginePage(page);
    }

    /** Runs the body of an async function, which has the values as {@code args}, and returns what it does. */
    JsonNode run(String body, Object... values) {
        String script = "async (text) => JSON.stringify(await (async (args) => {" + body + "})(JSON.parse(text)))";
        return Json.parse(
                (String) page.evaluate(script, Json.tree(List.of(values)).toString()));
    }

    /** Returns a value as it is after a trip through JavaScript, where 1.0 is 1. */
    JsonNode echo(Object value) {
        return run("return args[0];", value);
    }

    static String base64(byte[] file) {
        return Base64.getEncoder().encodeToString(file);
    }
}
