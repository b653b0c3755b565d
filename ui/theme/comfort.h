#pragma once

#include <QSize>

#include <functional>

class QWidget;

namespace ql {

/// How large the text is, and how much moves. Only for the window's thread.
struct Comfort {
    static constexpr int mostPercent = 200;
    static constexpr int percentStep = 25;

    int percent = 100;
    bool reducesMotion = false;

    static Comfort current();
    /// It shows once a theme is applied.
    void makeCurrent() const;
    [[nodiscard]] double zoom() const { return percent / 100.0; }
};

/// A length that grows with the text.
int zoomed(int pixels);
/// Calls `resize` now, and again whenever the text's size changes.
void onZoom(QWidget* widget, const std::function<void()>& resize);
void setZoomedWidth(QWidget* widget, int pixels);
/// As far as its screen has room.
void resizeZoomed(QWidget* window, QSize pixels);

} // namespace ql
