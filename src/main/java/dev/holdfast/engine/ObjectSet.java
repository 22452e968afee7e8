package dev.holdfast.engine;

import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Inventory;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Objects to look up. Not for use by several threads at once. */
public final class ObjectSet {
    private record Place(Kind kind, String namespace) {}

    private final Map<Place, Map<String, Supplier<Resource>>> byPlace = new HashMap<>();
    private final Map<Inventory.Index, Map<String, List<Identity>>> tables = new HashMap<>();

    public static ObjectSet of(Collection<Resource> objects) {
        ObjectSet set = new ObjectSet();
        objects.forEach(object -> set.add(Identity.of(object), () -> object));
        return set;
    }

    /** The tree is asked for at each use, so that a long list can wait as bytes, at a tenth of the memory. */
    public void add(Identity identity, Supplier<Resource> object) {
        byPlace.computeIfAbsent(new Place(identity.kind(), identity.namespace()), unused -> new TreeMap<>())
                .put(identity.name(), object);
    }

    Optional<Resource> get(ResourceType type, String namespace, String name) {
        return Optional.ofNullable(at(type, namespace).get(name)).map(Supplier::get);
    }

    List<Resource> inNamespace(ResourceType type, String namespace) {
        List<Supplier<Resource>> objects = List.copyOf(at(type, namespace).values());
        return new AbstractList<>() {
            @Override
            public Resource get(int index) {
                return objects.get(index).get();
            }

            @Override
            public int size() {
                return objects.size();
            }
        };
    }

    List<String> names(ResourceType type) {
        return identities(type).map(Identity::qualifiedName).toList();
    }

    List<Resource> find(Inventory.Index index, Set<String> keys) {
        Map<String, List<Identity>> table = tables.computeIfAbsent(index, this::tabulate);
        return keys.stream()
                .flatMap(key -> table.getOrDefault(key, List.of()).stream())
                .distinct()
                .sorted(Comparator.comparing(Identity::qualifiedName))
                .map(identity -> object(index.type(), identity))
                .toList();
    }

    private Map<String, Supplier<Resource>> at(ResourceType type, String namespace) {
        return byPlace.getOrDefault(new Place(type.kind(), namespace), Map.of());
    }

    private Resource object(ResourceType type, Identity identity) {
        return get(type, identity.namespace(), identity.name()).orElseThrow();
    }

    private Stream<Identity> identities(ResourceType type) {
        return byPlace.keySet().stream()
                .filter(place -> place.kind().equals(type.kind()))
                .flatMap(place -> at(type, place.namespace()).keySet().stream()
                        .map(name -> new Identity(place.kind(), place.namespace(), name)))
                .sorted(Comparator.comparing(Identity::qualifiedName));
    }

    private Map<String, List<Identity>> tabulate(Inventory.Index index) {
        Map<String, List<Identity>> table = new HashMap<>();
        identities(index.type()).forEach(identity -> {
            for (String key : index.keys().apply(object(index.type(), identity))) {
                List<Identity> filed = table.computeIfAbsent(key, unused -> new ArrayList<>(1));
                if (filed.size() < index.mostPerKey()) {
                    filed.add(identity);
                }
            }
        });
        return table;
    }
}
