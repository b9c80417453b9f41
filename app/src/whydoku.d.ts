// `build.js` puts the package here.
export * from "../../bindings/js/dist/index.js";
