export const id = 927;
export const ids = [927];
export const modules = {

/***/ 6927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   analyzeChange: () => (/* reexport safe */ _symbols_analyze_js__WEBPACK_IMPORTED_MODULE_0__.x)
/* harmony export */ });
/* harmony import */ var _symbols_analyze_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4966);



/***/ })

};
