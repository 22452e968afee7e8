package dev.holdfast.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.holdfast.tls.ForeignPair.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DirectoryCertificatesTest {
    private static final ForeignPair FIRST = ForeignPair.of(Format.P256_PKCS8);
    private static final ForeignPair SECOND = ForeignPair.of(Format.RSA_PKCS1);

    private final AtomicInteger changes = new AtomicInteger();
    private final AtomicInteger errors = new AtomicInteger();

    @AutoClose
    private final LogLines log = new LogLines();

    @TempDir
    Path folder;

    @Test
    void generatesACertificateForLocalhostInAnEmptyFolder() throws Exception {
        ServingCertificate served = DirectoryCertificates.open(folder).current();

        X509Certificate leaf =
                Certificates.read(served.credential().chainPem(), "chain").get(0);
        X509Certificate authority = Certificates.read(read("ca.crt"), "ca.crt").get(0);
        leaf.verify(authority.getPublicKey());
        assertThat(leaf.getSubjectAlternativeNames())
                .extracting(name -> (String) name.get(1))
                .containsExactly("localhost", "127.0.0.1", "0:0:0:0:0:0:0:1");
        assertThat(served.caExpires()).contains(Certificates.expiry(authority));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ca.crt", "tls.crt", "tls.key");
        assertThat(read("ca.crt")).doesNotContain("PRIVATE KEY");
        assertThat(Files.getPosixFilePermissions(folder.resolve("tls.key")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void keepsItsOwnCertificateUntilThatHasExpired() {
        ServingCertificate first = DirectoryCertificates.open(folder).current();

        assertThat(openAt(first.expires().minusSeconds(1)).current()).isEqualTo(first);
        ServingCertificate second = openAt(first.expires().plusSeconds(1)).current();
        assertThat(second.expires()).isAfter(first.expires());
        assertThat(second.caExpires()).contains(second.expires());
    }

    @Test
    void neverReplacesAnExpiredCertificateOfSomeoneElse() throws IOException {
        FIRST.writeTo(folder);

        assertThatExceptionOfType(CertificateProblem.class)
                .isThrownBy(
                        () -> openAt(Certificates.expiry(FIRST.certificate()).plusSeconds(1)))
                .withMessageContaining("tls.crt expired at");
        assertThat(read("tls.crt")).isEqualTo(FIRST.chainPem());
    }

    @ParameterizedTest
    @EnumSource(names = "ED25519", mode = EnumSource.Mode.EXCLUDE)
    void handsOutEachKeyFormatAsPkcs8(Format format) throws Exception {
        ForeignPair pair = ForeignPair.of(format);
        pair.writeTo(folder);

        ServingCertificate served = DirectoryCertificates.open(folder).current();

        assertThat(served.credential().chainPem()).isEqualTo(pair.chainPem());
        assertThat(served.caExpires()).isEmpty();
        assertThat(served.credential().keyPem()).startsWith("-----BEGIN PRIVATE KEY-----\n");
        assertThat(PrivateKeys.belongTogether(
                        PrivateKeys.read(served.credential().keyPem(), "key"),
                        pair.certificate().getPublicKey()))
                .isTrue();
        assertThat(served.toString()).doesNotContain("KEY");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\n    ", " "})
    void readsAPairAfterAByteOrderMarkAndWithOtherLineBreaks(String lineBreak) throws IOException {
        write(
                "\uFEFF" + SECOND.chainPem().replace("\n", lineBreak),
                "\uFEFF" + SECOND.keyPem().replace("\n", lineBreak));

        assertThat(DirectoryCertificates.open(folder).current().credential().chain())
                .containsExactly(SECOND.certificate());
    }

    @Test
    void reportsTheExpiryOfTheCaThatSignedAndNotOfAnotherInTheBundle() throws IOException {
        Instant now = Instant.now();
        Credential authority = Issuer.authority("Signer", now, now.plus(Duration.ofDays(5)));
        Credential other = Issuer.authority("Other", now, now.plus(Duration.ofDays(2)));
        Credential leaf = Issuer.serving(authority, List.of("localhost"), now, now.plus(Duration.ofDays(9)));
        write(leaf.chainPem(), leaf.keyPem());
        Files.writeString(folder.resolve("ca.crt"), other.chainPem() + authority.chainPem());

        assertThat(DirectoryCertificates.open(folder).current().caExpires()).contains(authority.expires());
    }

    static Stream<Arguments> brokenPairs() {
        ForeignPair edwards = ForeignPair.of(Format.ED25519);
        String chain = FIRST.chainPem();
        String key = FIRST.keyPem();
        return Stream.of(
                Arguments.of("", key, "tls.crt holds no PEM certificate"),
                Arguments.of(chain.replace("MII", "AAA"), key, "tls.crt holds a damaged certificate"),
                Arguments.of(chain + chain.substring(0, 100), key, "tls.crt holds a damaged certificate"),
                Arguments.of(chain, chain, "tls.key holds no PEM private key"),
                Arguments.of(chain, key.replaceFirst("\nM", "\n!"), "tls.key holds a key that is damaged"),
                Arguments.of(chain, key.replace("PRIVATE", "EC PRIVATE"), "tls.key holds a key that is damaged"),
                Arguments.of(chain, key.replace("PRIVATE", "ENCRYPTED PRIVATE"), "tls.key is encrypted"),
                Arguments.of(chain, ForeignPair.of(Format.P256_SEC1).keyPem(), "tls.key is not the key of"),
                Arguments.of(chain, ForeignPair.of(Format.P384_SEC1).keyPem(), "tls.key is not the key of"),
                Arguments.of(chain, SECOND.keyPem(), "tls.key is not the key of"),
                Arguments.of(chain, edwards.keyPem(), "tls.key is not the key of"),
                Arguments.of(edwards.chainPem(), edwards.keyPem(), "Holdfast needs RSA or ECDSA"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("brokenPairs")
    void doesNotStartWithABrokenPair(String chain, String key, String cause) throws IOException {
        write(chain, key);

        assertThatExceptionOfType(CertificateProblem.class)
                .isThrownBy(() -> DirectoryCertificates.open(folder))
                .withMessageContaining(cause);
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("brokenPairs")
    void logsABrokenPairOnceAndServesTheLastGoodOneUntilTheNext(String chain, String key, String cause)
            throws IOException {
        FIRST.writeTo(folder);
        DirectoryCertificates source = DirectoryCertificates.open(folder);

        write(chain, key);
        poll(source, 5);

        assertThat(source.current().credential().chainPem()).isEqualTo(FIRST.chainPem());
        assertThat(log.errors()).singleElement().asString().contains(cause);
        assertThat(errors).hasValue(1);
        assertThat(changes).hasValue(0);
        assertThat(source.isRenewable()).isFalse();

        SECOND.writeTo(folder);
        poll(source, 3);

        assertThat(source.isRenewable()).isTrue();

        assertThat(source.current().credential().chainPem()).isEqualTo(SECOND.chainPem());
        assertThat(changes).hasValue(1);
    }

    @Test
    void namesTheMissingHalfOfAPairAndGeneratesNothing() throws IOException {
        Files.writeString(folder.resolve("tls.crt"), FIRST.chainPem());

        assertThatExceptionOfType(CertificateProblem.class)
                .isThrownBy(() -> DirectoryCertificates.open(folder))
                .withMessageEndingWith("tls.key: no such file.");
        assertThat(folder.toFile().list()).containsExactly("tls.crt");
    }

    @Test
    void saysSoWhenTheFolderIsAFile() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));

        assertThatExceptionOfType(CertificateProblem.class)
                .isThrownBy(() -> DirectoryCertificates.open(file))
                .withMessageEndingWith("it is not a folder.");
    }

    @Test
    void aPollBetweenTheWritesOfTheTwoFilesIsNoError() throws IOException {
        FIRST.writeTo(folder);
        DirectoryCertificates source = DirectoryCertificates.open(folder);

        write(SECOND.chainPem(), FIRST.keyPem());
        poll(source, 1);
        SECOND.writeTo(folder);
        poll(source, 1);

        assertThat(source.current().credential().chainPem()).isEqualTo(SECOND.chainPem());
        assertThat(errors).hasValue(0);
    }

    @Test
    void followsTheKubeletsSwapOfALink() throws IOException {
        FIRST.writeTo(folder.resolve("..first"));
        SECOND.writeTo(folder.resolve("..second"));
        Files.createSymbolicLink(folder.resolve("..data"), Path.of("..first"));
        for (String file : List.of("tls.crt", "tls.key")) {
            Files.createSymbolicLink(folder.resolve(file), Path.of("..data", file));
        }
        DirectoryCertificates source = DirectoryCertificates.open(folder);

        Path next = Files.createSymbolicLink(folder.resolve("..data_tmp"), Path.of("..second"));
        Files.move(next, folder.resolve("..data"), StandardCopyOption.ATOMIC_MOVE);
        poll(source, 1);

        assertThat(source.current().credential().chainPem()).isEqualTo(SECOND.chainPem());
    }

    private DirectoryCertificates openAt(Instant now) {
        return new DirectoryCertificates(folder, InstantSource.fixed(now));
    }

    private void poll(DirectoryCertificates source, int times) {
        for (int round = 0; round < times; round++) {
            source.poll(changes::incrementAndGet, errors::incrementAndGet);
        }
    }

    private void write(String chain, String key) throws IOException {
        Files.writeString(folder.resolve("tls.crt"), chain);
        Files.writeString(folder.resolve("tls.key"), key);
    }

    private String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }
}
