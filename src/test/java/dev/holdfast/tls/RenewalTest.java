package dev.holdfast.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.holdfast.tls.RenewalStep.NewAuthority;
import dev.holdfast.tls.RenewalStep.NewBundle;
import dev.holdfast.tls.RenewalStep.NewCertificate;
import dev.holdfast.tls.RenewalStep.Reason;
import dev.holdfast.tls.Trust.Coverage;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenewalTest {
    private static final String HOST = "holdfast.holdfast-system.svc";
    private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
    private static final Renewal RENEWAL =
            new Renewal(HOST, new Lifetimes(Duration.ofDays(100), Duration.ofDays(1000)));
    private static final Trust WIPED = new Trust(Coverage.COMPLETE, List.of(), Set.of(), Set.of());

    private final SecretContent first = revise(SecretContent.EMPTY, WIPED, START);
    private final Leaf firstLeaf = first.leaf().orElseThrow();
    private final X509Certificate firstCa = firstLeaf.authority();

    @Test
    void fillsAnEmptySecretAtOnceWhenNothingIsPublished() {
        assertThat(first.bundle()).containsExactly(firstCa);
        assertThat(Certificates.expiry(firstCa)).isEqualTo(day(1000));
        assertThat(firstLeaf.credential().expires()).isEqualTo(day(100));
        assertThat(firstLeaf.hosts()).containsExactly(HOST);
    }

    @Test
    void readsBackWhatItStoresUnderTheDocumentedKeys() {
        assertThat(first.values()).containsOnlyKeys("ca.crt", "ca.key", "tls.crt", "tls.key");
        assertThat(SecretContent.read(first.values()::get, List.of())).isEqualTo(first);
    }

    @Test
    void renewsTheCertificateAtHalfItsLifetimeAndNotBefore() {
        assertThat(next(first, settled(first), day(50).minusSeconds(1))).isEmpty();
        assertThat(next(first, settled(first), day(50))).contains(new NewCertificate(Reason.HALF_SPENT, List.of(HOST)));
        assertThat(revise(first, settled(first), day(50)).bundle()).containsExactly(firstCa);
    }

    @Test
    void aReplicaWithOtherLifetimesLeavesAFreshSecretAlone() {
        for (int days : List.of(1, 5000)) {
            Renewal other = new Renewal(HOST, new Lifetimes(Duration.ofDays(days), Duration.ofDays(days)));
            assertThat(other.next(first, settled(first), Optional.empty(), day(2)))
                    .isEmpty();
        }
    }

    @Test
    void renewsTheCaAtHalfItsLifetimeAndNotBefore() {
        SecretContent before = revise(first, settled(first), day(499));

        assertThat(next(before, settled(before), day(500).minusSeconds(1))).isEmpty();
        assertThat(next(before, settled(before), day(500))).contains(new NewAuthority(Reason.HALF_SPENT));
    }

    @Test
    void aNewCaSignsOnlyAfterItHasSettled() {
        SecretContent overlap = revise(first, settled(first), day(500));
        X509Certificate secondCa = overlap.signer().orElseThrow().certificate();

        assertThat(overlap.bundle()).containsExactly(secondCa, firstCa);
        assertThat(overlap.leaf().orElseThrow().authority()).isEqualTo(firstCa);
        assertThat(overlap.leaf().orElseThrow().credential().expires()).isEqualTo(day(600));
        assertThat(next(overlap, settled(first), day(560))).isEmpty();
        assertThat(next(overlap, justPublished(overlap), day(560))).isEmpty();
        assertThat(revise(overlap, settled(overlap), day(500))
                        .leaf()
                        .orElseThrow()
                        .authority())
                .isEqualTo(secondCa);
    }

    @Test
    void aNewCaSignsAtOnceWhenNoConfigurationExists() {
        Trust unregistered = new Trust(Coverage.UNREGISTERED, List.of(), Set.of(), Set.of());

        assertThat(revise(first, unregistered, day(500)).leaf().orElseThrow().authority())
                .isNotEqualTo(firstCa);
    }

    @Test
    void aCertificateThatIsRunningOutStopsWaitingForTheNewCa() {
        SecretContent overlap = revise(first, settled(first), day(500));

        assertThat(next(overlap, settled(first), day(600).minusSeconds(31))).isEmpty();
        assertThat(next(overlap, settled(first), day(600).minusSeconds(30)))
                .contains(new NewCertificate(Reason.RUNNING_OUT, List.of(HOST)));
    }

    @Test
    void dropsTheOldCaAnHourAfterItHasExpired() {
        SecretContent overlap = revise(first, settled(first), day(600));
        SecretContent late = revise(overlap, settled(overlap), day(990));
        Instant end = day(1000).plus(Duration.ofHours(1));

        assertThat(next(late, settled(late), end.minusSeconds(1))).isEmpty();
        assertThat(next(late, settled(late), end))
                .contains(new NewBundle(late.signer().orElseThrow().chain()));
    }

    @Test
    void noCertificateOutlivesItsCa() {
        SecretContent overlap = revise(first, settled(first), day(990));

        assertThat(overlap.leaf().orElseThrow().credential().expires()).isEqualTo(day(1000));
    }

    @Test
    void replacesEverythingAtOnceInAClusterThatWasOffUntilAllHadExpired() {
        SecretContent revived = revise(first, settled(first), day(2000));

        assertThat(revived.bundle()).hasSize(1).doesNotContain(firstCa);
        assertThat(revived.leaf().orElseThrow().credential().expires()).isEqualTo(day(2100));
    }

    @Test
    void toleratesAClockThatIsAnHourBehind() {
        assertThat(next(first, settled(first), START.minus(Duration.ofHours(1))))
                .isEmpty();
    }

    @Test
    void replacesWhatAReplicaWithAFastClockMadeInAWayThatBothAccept() {
        SecretContent mended = revise(first, settled(first), day(-2));

        assertThat(mended.leaf().orElseThrow().certificate().getNotBefore()).isBefore(day(-2));
        assertThat(next(mended, settled(mended), day(-2))).isEmpty();
        assertThat(next(mended, settled(mended), START)).isEmpty();
    }

    @Test
    void replicasThatDisagreeOnTheServiceNameSettleOnBothNames() {
        Renewal renamed = new Renewal("other.holdfast-system.svc", RENEWAL.lifetimes());

        SecretContent both = SecretUpdate.of(renamed, first, settled(first), Optional.empty(), START)
                .content();

        assertThat(both.leaf().orElseThrow().hosts()).containsExactlyInAnyOrder(HOST, renamed.host());
        assertThat(next(both, settled(both), START)).isEmpty();
    }

    @Test
    void aDeletedSecretKeepsThePublishedCaUntilTheNewOneHasSettled() {
        SecretContent recovered = revise(SecretContent.EMPTY, settled(first), day(1));

        assertThat(recovered.bundle()).hasSize(2).contains(firstCa);
        assertThat(recovered.leaf()).isEmpty();
        assertThat(revise(recovered, settled(recovered), day(1)).leaf()).isPresent();
    }

    @Test
    void putsBackTheCaOfWhatItServesWhenBothTheSecretAndTheBundleHaveLostIt() {
        SecretContent unrelated = revise(SecretContent.EMPTY, WIPED, START);

        for (SecretContent stored : List.of(SecretContent.EMPTY, unrelated)) {
            assertThat(SecretUpdate.of(RENEWAL, stored, WIPED, first.leaf(), day(1))
                            .content()
                            .bundle())
                    .hasSize(2)
                    .contains(firstCa);
        }
    }

    @Test
    void doesNotRebuildASecretWhileAConfigurationCannotBeRead() {
        Trust partial = new Trust(Coverage.PARTIAL, List.of(), Set.of(), Set.of());

        assertThat(next(SecretContent.EMPTY, partial, START)).isEmpty();
        assertThat(next(first, partial, day(50))).containsInstanceOf(NewCertificate.class);
    }

    @Test
    void anIntactSecretTakesNoCaFromTheConfigurations() {
        assertThat(next(first, settled(revise(SecretContent.EMPTY, WIPED, START)), day(1)))
                .isEmpty();
    }

    @Test
    void aDamagedBundleIsRestoredFromThePublishedOne() {
        assertThat(revise(damaged("ca.crt"), settled(first), day(1))).isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tls.crt", "tls.key"})
    void aDamagedCertificateIsReplacedUnderTheSameCa(String key) {
        SecretContent mended = revise(damaged(key), settled(first), day(1));

        assertThat(mended.bundle()).containsExactly(firstCa);
        assertThat(mended.leaf().orElseThrow().credential().expires()).isEqualTo(day(101));
    }

    @Test
    void aDamagedCaKeyStartsAnOrdinaryOverlap() {
        SecretContent mended = revise(damaged("ca.key"), settled(first), day(1));

        assertThat(mended.bundle()).hasSize(2).contains(firstCa);
        assertThat(mended.leaf()).contains(firstLeaf);
    }

    @Test
    void theBundleStaysBoundedWhenTheSecretIsEmptiedAgainAndAgain() {
        SecretContent content = first;
        for (int round = 0; round < Renewal.MOST_AUTHORITIES + 3; round++) {
            content = SecretUpdate.of(RENEWAL, SecretContent.EMPTY, justPublished(content), first.leaf(), START)
                    .content();
        }

        assertThat(content.bundle()).hasSize(Renewal.MOST_AUTHORITIES).contains(firstCa);
    }

    @Test
    void aReplicaSwitchesToAnotherCaOnlyAfterItHasItselfSeenThatSettle() {
        SecretContent unrelated = revise(SecretContent.EMPTY, WIPED, day(1));
        Leaf other = unrelated.leaf().orElseThrow();
        Leaf renewed = revise(first, settled(first), day(50)).leaf().orElseThrow();

        assertThat(RENEWAL.maySwitch(firstLeaf, renewed, WIPED, day(50))).isTrue();
        assertThat(RENEWAL.maySwitch(firstLeaf, other, justPublished(unrelated), day(50)))
                .isFalse();
        assertThat(RENEWAL.maySwitch(firstLeaf, other, settled(unrelated), day(50)))
                .isTrue();
        assertThat(RENEWAL.maySwitch(firstLeaf, other, WIPED, day(100))).isTrue();
        assertThat(RENEWAL.maySwitch(renewed, firstLeaf, settled(first), day(101)))
                .isFalse();
    }

    @Test
    void rejectsLifetimesThatCannotWork() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Lifetimes(Duration.ZERO, Duration.ofDays(1)))
                .withMessage("--certificate-lifetime must be between 10s and 36500d.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Lifetimes(Duration.ofDays(1), Duration.ofDays(999_999)))
                .withMessageStartingWith("--ca-lifetime must be");
    }

    private SecretContent damaged(String key) {
        Map<String, String> values = new HashMap<>(first.values());
        values.put(key, values.get(key).substring(0, 60));
        return SecretContent.read(values::get, first.bundle());
    }

    private static Instant day(int number) {
        return START.plus(Duration.ofDays(number));
    }

    private static Trust settled(SecretContent content) {
        Set<X509Certificate> all = Set.copyOf(content.bundle());
        return new Trust(Coverage.COMPLETE, content.bundle(), all, all);
    }

    private static Trust justPublished(SecretContent content) {
        return new Trust(Coverage.COMPLETE, content.bundle(), Set.copyOf(content.bundle()), Set.of());
    }

    private static Optional<RenewalStep> next(SecretContent content, Trust trust, Instant now) {
        return RENEWAL.next(content, trust, Optional.empty(), now);
    }

    private static SecretContent revise(SecretContent content, Trust trust, Instant now) {
        return SecretUpdate.of(RENEWAL, content, trust, Optional.empty(), now).content();
    }
}
