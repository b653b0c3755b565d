#pragma once

#include "core/pool/event_handler.h"
#include "ui/documents/invoice.h"

#include <deque>
#include <mutex>

namespace ql {

/// The window's event handler: each taxi renders its invoice here, and the latest stay in memory.
class InvoiceShelf final : public EventHandler<Delivery> {
public:
    static constexpr std::size_t capacity = 32;

    void handleEvent(const Delivery& delivery) override;

    /// The PDF from the shelf. One that was skipped or has been pushed off is rendered now.
    QByteArray fetch(const Delivery& delivery);
    void useCurrentLanguage();
    [[nodiscard]] std::size_t size();

private:
    std::mutex mutex_;
    std::shared_ptr<const InvoiceWording> wording_ = std::make_shared<const InvoiceWording>();
    std::deque<std::pair<Delivery, QByteArray>> invoices_;
    /// A bucket of tokens, as the time at which it will be full again.
    std::chrono::steady_clock::time_point restedAt_;
};

} // namespace ql
