#include "ui/documents/invoice_shelf.h"

#include <QFont>

namespace ql {

void InvoiceShelf::handleEvent(const Delivery& delivery) {
    // Past 20 invoices a second, rendering them all would slow the run for PDFs that nobody opens.
    constexpr std::chrono::milliseconds cost{50};
    constexpr auto burst = cost * 8;
    std::unique_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (restedAt_ > now + burst) {
        return;
    }
    restedAt_ = std::max(restedAt_, now) + cost;
    const auto wording = wording_;
    lock.unlock();

    QByteArray pdf = renderInvoice(delivery, *wording);
    // Qt keeps over a megabyte of fonts for each thread that has drawn text. Only a few may keep theirs.
    if (constexpr WorkerId keepsFonts = 4; delivery.worker > keepsFonts) {
        QFont::cleanup();
    }

    lock.lock();
    if (wording == wording_) {
        invoices_.emplace_front(delivery, std::move(pdf));
        invoices_.resize(std::min(invoices_.size(), capacity));
    }
}

QByteArray InvoiceShelf::fetch(const Delivery& delivery) {
    {
        const std::scoped_lock lock(mutex_);
        for (const auto& [made, pdf] : invoices_) {
            if (made.order == delivery.order && made.worker == delivery.worker) {
                return pdf;
            }
        }
    }
    return renderInvoice(delivery, {});
}

void InvoiceShelf::useCurrentLanguage() {
    const std::scoped_lock lock(mutex_);
    wording_ = std::make_shared<const InvoiceWording>();
    invoices_.clear();
}

std::size_t InvoiceShelf::size() {
    const std::scoped_lock lock(mutex_);
    return invoices_.size();
}

} // namespace ql
