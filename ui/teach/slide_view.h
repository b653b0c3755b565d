#pragma once

#include <QTextDocument>
#include <QWidget>

namespace ql {

/// Text as large as fits the widget.
class SlideView : public QWidget {
public:
    /// At its largest, the type is the window's height divided by `lines`.
    SlideView(const char* name, int lines, QWidget* parent = nullptr);

    /// The size is chosen so that `fullest` fits too, and so stays the same while a table fills.
    void display(const QString& html, const QString& fullest = {});
    /// From top to bottom.
    void setAlignment(Qt::Alignment alignment) { alignment_ = alignment; }
    [[nodiscard]] bool isEmpty() const { return html_.isEmpty(); }
    /// That the text needs in that width and type.
    [[nodiscard]] int heightFor(int width, int pixels);
    [[nodiscard]] int pixels();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();
    QSizeF layOut(const QString& html, int width, int pixels);

    int lines_;
    Qt::Alignment alignment_ = Qt::AlignTop;
    QString html_;
    QString fullest_;
    /// The widget's size that `pixels_` was found for.
    QSize fitted_;
    int pixels_ = 0;
    /// The latest question to `heightFor`, and its answer.
    std::pair<int, int> measured_;
    int measuredHeight_ = 0;
    bool isLaidOut_ = false;
    QTextDocument document_;
};

} // namespace ql
