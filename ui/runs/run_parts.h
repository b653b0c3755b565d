#pragma once

#include "ui/documents/invoice_shelf.h"
#include "ui/runs/code_lab.h"
#include "ui/runs/transport.h"

namespace ql {

/// Owns the parts around the run, wired together. What builds views hands each the ones that it needs.
struct RunParts {
    explicit RunParts(const Scenario& scenario) { launcher.load(scenario); }

    InvoiceShelf invoices;
    CurrentRun run;
    Guidance guidance{run};
    Comparison comparison{run, guidance};
    Launcher launcher{run, guidance, comparison, invoices};
    Transport transport{run, guidance, launcher};
    CodeLab lab{run, guidance, launcher, transport};
};

} // namespace ql
