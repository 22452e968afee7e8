package dev.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Inventory;
import dev.holdfast.testing.Manifests;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ObjectSetTest {
    private final ObjectSet inventory = ObjectSet.of(List.of(
            widget("d", "red"), widget("c", "blue"), widget("b", "red"), widget("a", "red"), widget("e", "green")));

    @Test
    void findsTheFirstObjectsByNameUnderEachKey() {
        Inventory.Index twoOfAColour =
                new Inventory.Index(Widgets.TYPE, object -> Set.of(object.spec().text()), 2);

        assertThat(inventory.find(twoOfAColour, Set.of("red", "blue")))
                .map(Resource::name)
                .containsExactly("a", "b", "c");
    }

    @Test
    void findsAnObjectOnceThoughItHasSeveralOfTheKeys() {
        Inventory.Index byColourAndName =
                new Inventory.Index(Widgets.TYPE, object -> Set.of(object.spec().text(), object.name()));

        assertThat(inventory.find(byColourAndName, Set.of("red", "a")))
                .map(Resource::name)
                .containsExactly("a", "b", "d");
    }

    private static Resource widget(String name, String colour) {
        return Manifests.with(Widgets.widget(colour), "/metadata/name", name);
    }
}
