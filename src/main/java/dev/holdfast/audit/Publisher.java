package dev.holdfast.audit;

import dev.holdfast.cluster.ApiDiscovery;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.cluster.ApiServerException;
import dev.holdfast.cluster.ObjectWriter;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.PolicyReports;
import dev.holdfast.report.Report;
import java.util.ArrayList;
import java.util.List;

/** Stores an audit's PolicyReports in the cluster. */
public record Publisher(ApiServer server, Progress progress) {
    private static final String CRD =
            "https://raw.githubusercontent.com/kubernetes-sigs/wg-policy-prototypes/ce1a335d86e92f2026e5521ed5c7f132bde551b1/policy-report/crd/v1alpha2/wgpolicyk8s.io_policyreports.yaml";

    /** One report that cannot be written, as in a namespace that is going, holds no other back. */
    public void publish(Report report) {
        if (new ApiDiscovery(server)
                .find(PolicyReports.TYPE.kind(), PolicyReports.TYPE.apiVersion())
                .isEmpty()) {
            report.add(Diagnostic.of(
                    Level.ERROR,
                    "cannot publish: the cluster serves no PolicyReport in %s. Kyverno brings its CRD, or run  kubectl apply -f %s"
                            .formatted(PolicyReports.TYPE.apiVersion(), CRD)));
            return;
        }
        progress.start("Publishing reports");
        ObjectWriter writer = new ObjectWriter(server, PolicyReports.TYPE);
        List<String> failures = new ArrayList<>();
        for (Resource policyReport : report.policyReports()) {
            try {
                writer.apply(policyReport);
            } catch (ApiServerException failure) {
                failures.add(failure.getMessage());
            }
            progress.advance();
        }
        if (!failures.isEmpty()) {
            report.add(Diagnostic.of(
                    Level.ERROR, Text.count(failures.size(), "report") + " not published, first: " + failures.get(0)));
        }
        report.add(Diagnostic.of(
                Level.NOTE,
                "published " + Text.count(report.policyReports().size() - failures.size(), "PolicyReport")));
        report.markPublished();
    }
}
