#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QRegularExpression>
#include <QStyle>
#include <QStyleFactory>
#include <QStyleHints>

namespace ql {

namespace {

/// Qt frees what a thread had in reverse order of first use. On Windows another thread does so, which crashes unless
/// the font files go before the font cache. So the cache is touched before any font is loaded.
void touchTheFontCacheFirst() {
    QFont::cleanup();
}
Q_CONSTRUCTOR_FUNCTION(touchTheFontCacheFirst)

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.card, theme.page);
    const auto set = [&palette](std::initializer_list<QPalette::ColorRole> roles, const QColor& color) {
        for (const QPalette::ColorRole role : roles) {
            palette.setColor(role, color);
        }
    };
    set({QPalette::Base, QPalette::ToolTipBase}, theme.card);
    set({QPalette::AlternateBase}, theme.sunken);
    set({QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}, theme.text);
    set({QPalette::PlaceholderText}, theme.muted);
    set({QPalette::Highlight, QPalette::Link}, theme.accent.strong);
    set({QPalette::HighlightedText}, theme.onStrong);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, theme.outline);
    }
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/theme/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colors{{"@page", theme.page},
                                                                       {"@card", theme.card},
                                                                       {"@sunken", theme.sunken},
                                                                       {"@line", theme.line},
                                                                       {"@outline", theme.outline},
                                                                       {"@text", theme.text},
                                                                       {"@muted", theme.muted},
                                                                       {"@onStrong", theme.onStrong},
                                                                       {"@accentSoft", theme.accent.soft},
                                                                       {"@accent", theme.accent.strong},
                                                                       {"@goodSoft", theme.good.soft},
                                                                       {"@good", theme.good.strong},
                                                                       {"@warningSoft", theme.warning.soft},
                                                                       {"@warning", theme.warning.strong},
                                                                       {"@badSoft", theme.bad.soft},
                                                                       {"@bad", theme.bad.strong}};
    for (const auto& [name, color] : colors) {
        sheet.replace(QLatin1String(name), color.name());
    }
    static const QRegularExpression size(
        R"(((?:font-size|min-height|max-height|min-width|max-width|width|height|border-radius): )(\d+)px)");
    QString scaled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : size.globalMatch(sheet)) {
        scaled +=
            sheet.sliced(copied, match.capturedStart(2) - copied) + QString::number(zoomed(match.captured(2).toInt()));
        copied = match.capturedEnd(2);
    }
    return scaled + sheet.sliced(copied);
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme{.page = 0xF3F5F9,
                             .card = 0xFFFFFF,
                             .sunken = 0xF0F3F8,
                             .line = 0xDFE3EB,
                             .outline = 0x7F899E,
                             .text = 0x1B2030,
                             .muted = 0x565F75,
                             .onStrong = 0xFFFFFF,
                             .accent = {0x0B62B0, 0xE7F1FB},
                             .good = {0x12754F, 0xE4F5EC},
                             .warning = {0x8F5A00, 0xFFF5DC},
                             .bad = {0xB43C0B, 0xFDEEE6},
                             .duplicate = {0x7440B8, 0xF1EAFB},
                             .road = 0x464C5E,
                             .roadMarking = 0x99A1B5,
                             .taxi = 0xFFC531,
                             .restingTaxi = 0xC9CEDA,
                             .ink = 0x1B2030};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.page = 0x11141C,
                             .card = 0x1B202C,
                             .sunken = 0x252B3A,
                             .line = 0x323A4C,
                             .outline = 0x77829C,
                             .text = 0xECEFF6,
                             .muted = 0xA8B1C6,
                             .onStrong = 0x11141C,
                             .accent = {0x72B7F7, 0x1A324D},
                             .good = {0x5FD3A0, 0x173629},
                             .warning = {0xF2BE55, 0x3A3018},
                             .bad = {0xFF9A70, 0x42251C},
                             .duplicate = {0xC6A4F7, 0x32264A},
                             .road = 0x3F475B,
                             .roadMarking = 0x8891A8,
                             .taxi = 0xFFC531,
                             .restingTaxi = 0xB4BBCB,
                             .ink = 0x0C0F16};
    return theme;
}

const Theme& Theme::current() {
    return isDark(QGuiApplication::palette()) ? dark() : light();
}

bool Theme::systemIsDark() {
    // Asked once, before a theme of our own replaces the system's palette.
    static const bool wasDark = isDark(QGuiApplication::palette());
    return wasDark;
}

void Theme::apply() const {
    systemIsDark();
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (isFirst) {
        QApplication::setStyle(QStyleFactory::create("Fusion"));
    }
    QApplication::setFont(appFont(zoomed(14)));
    QApplication::setPalette(paletteOf(*this));
    qApp->setStyleSheet(styleSheetOf(*this));
    if (isFirst) { // The first style sheet brings back the system's fonts for menus and messages.
        QApplication::setFont(appFont(zoomed(14)));
    }
}

QFont appFont(int pixels, QFont::Weight weight) {
    // Named, because Qt's own fallback for Chinese picks Japanese letterforms.
    static const QStringList families{"Open Sans",   "Noto Sans",           "Segoe UI",        "Helvetica Neue",
                                      "DejaVu Sans", "WenQuanYi Micro Hei", "Microsoft YaHei", "PingFang SC"};
    QFont font(families);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // As on Linux. The full hinting that Windows would get spaces the letters of the scaled stage unevenly.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QFont codeFont(int pixels) {
    QFont font = appFont(pixels);
    font.setFamilies(QStringList{"DejaVu Sans Mono", "Consolas", "Menlo",
                                 QFontDatabase::systemFont(QFontDatabase::FixedFont).family()} +
                     font.families());
    return font;
}

} // namespace ql
