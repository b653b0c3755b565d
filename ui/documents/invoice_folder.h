#pragma once

#include "core/pool/event_handler.h"
#include "ui/documents/invoice.h"

#include <QDir>

namespace ql {

/// Writes each invoice to a file, replacing one of that name. Throws `WriteError`.
class InvoiceFolder : public EventHandler<Delivery> {
public:
    explicit InvoiceFolder(const QString& path);

    void handleEvent(const Delivery& delivery) override;

protected:
    [[nodiscard]] QString pathOf(const QString& name) const { return folder_ + name; }
    [[nodiscard]] QByteArray render(const Delivery& delivery) const { return renderInvoice(delivery, wording_); }

private:
    QString folder_;
    InvoiceWording wording_;
};

/// A folder that several processes fill from one queue. It replaces nothing, and a message that is
/// delivered again finds its invoice there: each file ends in a comment with its message's id and epoch.
class SharedInvoiceFolder final : public InvoiceFolder {
public:
    SharedInvoiceFolder(const QString& path, std::string queue) : InvoiceFolder(path), queue_(std::move(queue)) {}

    void handleEvent(const Delivery& delivery) override;
    [[nodiscard]] bool holds(const Delivery& delivery) const;

private:
    /// The plain name first, and then those for further orders of that number.
    [[nodiscard]] QString candidate(const Order& order, int index) const;
    [[nodiscard]] QByteArray signatureOf(const Delivery& delivery) const;

    std::string queue_;
};

} // namespace ql
