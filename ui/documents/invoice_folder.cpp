#include "ui/documents/invoice_folder.h"

#include "core/files/text_file.h"
#include "ui/text/text.h"

namespace ql {

namespace {

bool fileEndsWith(const QString& path, const QByteArray& ending) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(0, file.size() - ending.size())) &&
           file.readAll() == ending;
}

} // namespace

InvoiceFolder::InvoiceFolder(const QString& path) : folder_(QDir(path).path() + u'/') {
    if (!QDir(path).mkpath(".")) {
        throw WriteError(path, Text::tr("The folder cannot be created."));
    }
}

void InvoiceFolder::handleEvent(const Delivery& delivery) {
    writeFile(pathOf(invoiceFileName(delivery.order)), render(delivery));
}

void SharedInvoiceFolder::handleEvent(const Delivery& delivery) {
    const QByteArray signature = signatureOf(delivery);
    const QByteArray pdf = render(delivery) + signature;
    for (int index = 0;; ++index) {
        if (const QString path = candidate(delivery.order, index);
            writeNewFile(path, pdf) || fileEndsWith(path, signature)) {
            return;
        }
    }
}

bool SharedInvoiceFolder::holds(const Delivery& delivery) const {
    const Order& order = delivery.order;
    for (int index = 0; QFileInfo::exists(candidate(order, index)); ++index) {
        if (fileEndsWith(candidate(order, index), signatureOf(delivery))) {
            return true;
        }
    }
    return false;
}

QString SharedInvoiceFolder::candidate(const Order& order, int index) const {
    const QString id = index > 0 ? "-id" + QString::number(order.id) : QString();
    return pathOf("invoice-" + QString::number(order.number) + id + (index > 1 ? QString::number(-index) : QString()) +
                  ".pdf");
}

QByteArray SharedInvoiceFolder::signatureOf(const Delivery& delivery) const {
    return "%QueueLab message " + QByteArray::number(delivery.order.id) + " in epoch " +
           QByteArray::number(static_cast<qulonglong>(delivery.epoch)) + " of " +
           QByteArray::fromStdString(queue_).toPercentEncoding() + "\n%%EOF\n";
}

} // namespace ql
