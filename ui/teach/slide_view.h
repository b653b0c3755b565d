#pragma once

#include <QTextDocument>
#include <QWidget>

namespace ql {

/// Text as large as fits the widget.
class SlideView : public QWidget {
public:
    /// At its largest, the type is the window's height divided by `lines`.
    SlideView(const char* name, int lines);

    /// The size is chosen so that `fullest` fits too, and so stays the same while a table fills.
    void display(const QString& html, const QString& fullest = {});
    /// From top to bottom.
    void setAlignment(Qt::Alignment alignment) { alignment_ = alignment; }
    [[nodiscard]] int pixels() const { return document_.defaultFont().pixelSize(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    void fit();
    bool fitsAt(const QString& html, int size);

    int lines_;
    Qt::Alignment alignment_ = Qt::AlignTop;
    QString html_;
    QString fullest_;
    QTextDocument document_;
};

} // namespace ql
