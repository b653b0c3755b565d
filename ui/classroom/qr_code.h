#pragma once

#include <QImage>
#include <QWidget>

namespace ql {

/// A QR code, as large as fits. It is black on white in both themes, since some cameras read no other.
class QrCode : public QWidget {
public:
    QrCode();
    void display(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage modules_;
};

} // namespace ql
